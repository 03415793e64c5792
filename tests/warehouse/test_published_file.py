"""What any client may expect of the file."""

PUBLIC = "schema_name in ('main', 'studies', 'replication', 'meta')"
OURS = "database_name = current_database() and not internal"


def test_every_table_macro_and_published_column_has_a_comment(demo):
    uncommented = demo.sql(f"""
        select name from (
            select table_name as name, * from duckdb_tables()
            union all by name select view_name as name, * from duckdb_views()
            union all by name
            select table_name || '.' || column_name as name, * from duckdb_columns()
            where schema_name not in ('staging', 'intermediate')
            union all by name select function_name as name, * from duckdb_functions()
        )
        where {OURS} and coalesce(comment, '') in ('', 'SIMULATED DATA. ')
    """).fetchall()
    assert uncommented == []


def test_tables_hold_plain_types(demo):
    odd = demo.sql(rf"""
        select table_name, column_name, data_type from duckdb_columns()
        where {OURS} and {PUBLIC} and not regexp_full_match(
            data_type,
            'BOOLEAN|(TINY|SMALL|BIG)INT|INTEGER|DOUBLE|DECIMAL\(.*\)|VARCHAR|DATE|TIMESTAMP'
        )
    """).fetchall()
    assert odd == []


def test_the_demo_fills_every_table_and_labels_it_simulated(demo):
    tables = demo.sql(f"""
        select schema_name || '.' || name, comment from (
            select table_name as name, * from duckdb_tables()
            union all by name select view_name as name, * from duckdb_views()
        )
        where {OURS} and {PUBLIC} and name <> 'test_failures'
    """).fetchall()
    assert all(comment.startswith("SIMULATED") for _, comment in tables)
    empty = {name for name, _ in tables if not demo.sql(f"from {name} limit 1").fetchall()}
    # The demo is no state, and its last Congress is over.
    of_states = {"main.bill_history", "main.committee_votes", "main.other_rollcalls"}
    assert empty == {*of_states, "main.polarization_so_far"}
