import pytest

from tests.warehouse.small_history import rows


@pytest.fixture
def path(small_original):
    return small_original / "congress.duckdb"


@pytest.mark.parametrize(
    ("congress", "reason"),
    [(1, "No roll call was contested"), (2, "No roll call was contested"), (4, "ever agreed")],
)
def test_a_chamber_without_a_network_has_null_modularity_and_a_reason(path, congress, reason):
    where = f"where congress = {congress}"
    assert rows(path, f"select network_size, max_modularity from polarization {where}") == [
        (0, None)
    ]
    [(given,)] = rows(
        path, f"select reason from meta.skipped {where} and analysis = 'polarization'"
    )
    assert reason in given


def test_a_chamber_in_which_nobody_voted_is_only_listed(path):
    assert not rows(path, "from polarization where congress = 5")
    assert rows(path, "from meta.skipped where congress = 5 and analysis = 'polarization'")


def test_four_separate_pairs_are_four_communities(path):
    query = "select max_modularity, party_modularity, community_count from polarization"
    assert rows(path, f"{query} where congress = 3") == [pytest.approx((3 / 4, 1 / 2, 4))]


def test_agreement_by_hand_counts_paired_votes_and_leaves_out_the_absent(path):
    assert rows(
        path,
        """
        select icpsr_a % 10, icpsr_b % 10, shared_votes, agreed_votes
        from agreement where congress = 6 order by all
        """,
    ) == [(0, 1, 4, 3), (0, 2, 4, 1), (0, 3, 4, 0), (1, 2, 4, 0), (1, 3, 4, 1), (2, 3, 4, 3)]


def test_no_table_holds_nan_or_infinity(path):
    columns = rows(
        path,
        """
        select schema_name || '.' || table_name, list(column_name) from duckdb_columns()
        where data_type = 'DOUBLE' and database_name = current_database() group by all
        """,
    )
    checks = (
        f"""select '{table}.{name}' from {table} where not isfinite("{name}")"""
        for table, names in columns
        for name in names
    )
    assert len(columns) > 20
    assert rows(path, " union ".join(checks)) == []


def test_a_chamber_without_a_rollcalls_file_keeps_its_seats_and_scores(path):
    where = "where congress = 109 and chamber = 'House'"
    assert rows(path, f"select count(date) from rollcalls {where}") == [(0,)]
    [(voters,)] = rows(path, f"select count(distinct icpsr) from votes {where}")
    for table, column in {
        "members": "seat_share",
        "absences": "attendance",
        "ideology_scores": "common_score",
    }.items():
        [(known,)] = rows(path, f"select count({column}) from {table} {where}")
        # The president, a delegate or a Speaker may lack one.
        assert known > 0.8 * voters, table
    [(seats,)] = rows(path, f"select majority_seats from chambers {where}")
    assert seats >= 12
