"""A user's own dbt project over ours: what it makes is published, and never lost unasked."""

import shutil

import duckdb
import pytest

from tests.running import dbt, rollcall
from tests.warehouse.small_history import edit, rows
from warehouse import WarehouseError
from warehouse.build.projects import check_package, init, locate
from warehouse.storage.location import PROJECT_FOLDER, Location

FILES = {
    "snapshots/party_history.sql": """
        {% snapshot party_history %}
        {{ config(unique_key='k', strategy='check', check_cols=['party_code']) }}
        select congress || chamber || icpsr as k, party_code from {{ ref('members') }}
        {% endsnapshot %}
    """,
    "models/sightings.sql": """
        {{ config(materialized='incremental') }}
        select now()::timestamp as seen_at
    """,
    "models/audited.sql": """
        {{ config(
            indexes=[{'columns': ['a']}],
            post_hook=["create table if not exists audit (who varchar)",
                       "insert into audit values ('model')"],
        ) }}
        select 1 as a
    """,
    "models/close.sql": """
        {{ config(materialized='per_chamber', meta={'keys': ['congress', 'chamber']}) }}
        select congress, chamber, {{ var('margin') }} as margin, {{ extras.bonus() }} as bonus
        from {{ pending(ref('rollcalls')) }} group by all
    """,
    "models/seen.sql": """
        {{ config(materialized='view') }}
        select 'warehouse.main.x' as words, code from {{ ref('codes') }}
    """,
    "models/models.yml": """
        models:
          - {name: seen, description: Mine., columns: [{name: code, description: A code.}]}
          - name: audited
            config: {contract: {enforced: true}}
            columns: [{name: a, data_type: integer, constraints: [{type: not_null}]}]
    """,
    "seeds/ratings.csv": "who,low,high\nA,1,2\n",
    "extras/dbt_project.yml": "name: extras",
    "extras/macros/bonus.sql": "{% macro bonus() %}1{% endmacro %}",
    "extras/seeds/codes.csv": "code\n7\n",
}
SETTINGS = """
vars: {margin: 1}
on-run-end: "insert into audit values ('run')"
"""


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_users_work_is_built_as_stock_dbt_builds_it_and_outlasts_every_build(
    small_core, tmp_path
):
    path, project = small_core.path, tmp_path / "my project"
    rollcall("init", project, warehouse=path)
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    with (project / "dbt_project.yml").open("a") as settings:
        settings.write(SETTINGS)
    with (project / "packages.yml").open("a") as packages:
        packages.write("  - local: extras\n")
    rollcall("init", project, warehouse=path)

    rollcall("build", "--project", project, warehouse=path)
    recomputed = """
        select distinct model from meta.input_hashes
        where build_id = (select arg_max(build_id, rowid) from meta.builds)
    """
    assert rows(path, recomputed) == [("close",)]
    assert rows(path, "select count(*) > 0 from closest_votes") == [(True,)]
    assert rows(path, "from audit order by all") == [("model",), ("run",)]
    assert rows(path, "select table_name from duckdb_indexes()") == [("audited",)]
    assert ("audited", "NOT NULL") in rows(
        path, "select table_name, constraint_type from duckdb_constraints()"
    )
    with duckdb.connect(shutil.copy(path, tmp_path / "renamed.duckdb"), read_only=True) as client:
        assert client.sql("from seen").fetchall() == [("warehouse.main.x", 7)]
        comments = client.sql("select comment from duckdb_columns() where table_name = 'seen'")
        assert ("A code.",) in comments.fetchall()

    edit(small_core.files, "S110_members", lambda members: members.assign(party_code="100"))
    rollcall("load", small_core.files, warehouse=path)
    change(project / "dbt_project.yml", "margin: 1", "margin: 2")
    (project / "models/closest_votes.sql").unlink()
    # The file's columns change in type, order and number, and the table must follow.
    (project / "seeds/ratings.csv").write_text("high,low,who,note\n2.4,0.6,A,new\n")
    output = dbt("run", warehouse=path, project=project, succeeds=False)
    assert "are new or have changed: ratings. Run `dbt build`" in output
    dbt("seed", "--select", "ratings", warehouse=path, project=project)
    output = dbt("run", warehouse=path, project=project)
    assert "Published" in output
    assert "Dropped, as no model makes them any longer: main.closest_votes." in output
    assert rows(path, "select distinct margin, bonus from close") == [(2, 1)]
    assert rows(path, "select who, low, high, note from ratings") == [("A", 0.6, 2.4, "new")]
    assert rows(path, "select last(who) from audit") == [("run",)]

    published = path.read_bytes()
    output = rollcall("build", warehouse=path, succeeds=False)
    assert "main.party_history (snapshot of the project my_project)" in output
    assert "main.audited (table of the project my_project)" in output
    (project / "models/sightings.sql").rename(project / "models/visits.sql")
    output = rollcall("build", "--project", project, warehouse=path, succeeds=False)
    assert "does not make: main.sightings (incremental)." in output
    assert path.read_bytes() == published
    assert rows(path, "select count(*) from sightings") == [(2,)]

    change(project / "extras/macros/bonus.sql", "1", "5")
    output = rollcall("build", "--project", project, "--drop", "sightings", warehouse=path)
    assert "Dropped as asked: main.sightings." in output
    assert rows(path, "select distinct margin, bonus from close") == [(2, 5)]
    assert rows(
        path, "select distinct party_code from party_history where dbt_valid_to is not null"
    )
    assert rows(path, "select count(*) from audit") == [(7,)]


def test_init_overwrites_nothing_and_remembers_the_warehouse(tmp_path, monkeypatch):
    monkeypatch.delenv("ROLLCALL_WAREHOUSE", raising=False)
    location = Location(tmp_path / "Zoë's data" / "w.duckdb")
    (tmp_path / "dbt_project.yml").write_text("name: thesis")
    with pytest.raises(WarehouseError, match="exists already"):
        init(tmp_path, location)
    with pytest.raises(WarehouseError, match="not a project of ours"):
        locate(None, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["dbt_project.yml"]

    init(tmp_path / "mine", location)
    assert locate(None, tmp_path / "mine") == location
    assert 'name: "mine"' in (tmp_path / "mine/dbt_project.yml").read_text()


def test_a_copy_of_our_models_from_another_release_is_refused(tmp_path):
    copy = shutil.copytree(PROJECT_FOLDER, tmp_path / "dbt_packages" / "rollcall")
    check_package(tmp_path, copy)
    change(copy / "dbt_project.yml", "name: rollcall", "name: rollcall ")
    with pytest.raises(WarehouseError, match="rollcall init"):
        check_package(tmp_path, copy)
