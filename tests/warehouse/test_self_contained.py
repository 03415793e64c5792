"""The published file gives the same answers moved, renamed, without our code and in DuckDB 1.4."""

import json
import shutil
import subprocess
import sys

import pytest

import warehouse
from tests.macro_calls import CALLS, OWN_TABLES
from tests.warehouse.test_installed import uv
from warehouse.storage.database import identifier

CLIENT = """
import duckdb, json, sys
path, setup, queries = json.load(sys.stdin)
offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
connection = duckdb.connect(path, read_only=True, config=offline)
connection.execute("set enable_progress_bar = false;" + setup)
answers = {"version": duckdb.__version__}
for name, query in queries.items():
    try:
        answers[name] = [list(row) for row in connection.execute(query).fetchall()]
    except duckdb.Error as error:
        answers[name] = str(error)
json.dump(answers, sys.stdout, default=str)
"""


def summary(connection, source):
    """A query that computes every column of the source, and returns one row."""
    parts = ["count(*)"]
    for name, type, *_ in connection.execute(f"describe from {source}").fetchall():
        column = f"len({identifier(name)})" if type.endswith("]") else identifier(name)
        parts += [f"{function}({column})" for function in ("count", "min", "max")]
    return f"select {', '.join(parts)} from {source}"


@pytest.fixture(scope="module")
def expected(demo_path):
    """A query of every table, view and macro, with the row that our own connection gives."""
    with warehouse.connect(demo_path) as connection:
        objects = connection.execute("""
            select table_schema, table_name, false from information_schema.tables
            where table_catalog = current_database()
            union all select schema_name, function_name, true from duckdb_functions()
            where database_name = current_database() and not internal
        """).fetchall()
        assert {name for _, name, is_macro in objects if is_macro} == set(CALLS)
        [(one, other, bill)] = connection.execute("""
            select arg_min(name, solidarity), arg_max(name, solidarity),
                (select min(bill_number) from rollcalls where congress = 117)
            from member_rankings where congress = 117 and chamber = 'Senate'
        """).fetchall()
        words = {"one": f"$${one}$$", "other": f"$${other}$$", "bill": f"$${bill}$$"}
        connection.execute(OWN_TABLES)
        results = {}
        for schema, name, is_macro in objects:
            arguments = f"({CALLS[name].format(**words)})" if is_macro else ""
            query = summary(connection, identifier(schema, name) + arguments)
            [row] = connection.execute(query).fetchall()
            assert row[0] or not is_macro, f"The example of {name} returns nothing"
            results[f"{schema}.{name}"] = query, json.loads(json.dumps(row, default=str))
        return results


@pytest.mark.parametrize("client", ["installed", "1.4"])
def test_every_table_view_and_macro_works_elsewhere(client, expected, demo_path, tmp_path):
    python = sys.executable
    if client != "installed":
        python = tmp_path / "venv/bin/python"
        uv("venv", "--python", sys.executable, tmp_path / "venv")
        uv("pip", "install", "--python", python, f"duckdb=={client}.*")
    moved = shutil.copyfile(demo_path, tmp_path / "Zoë's copy-2.db")
    queries = {name: query for name, (query, _) in expected.items()}
    printed = subprocess.check_output(
        [python, "-I", "-c", CLIENT],
        input=json.dumps([str(moved), OWN_TABLES, queries]),
        cwd=tmp_path,
        text=True,
    )
    answers = json.loads(printed)
    assert answers["version"].startswith("1.4.") == (client == "1.4")
    wrong = {
        name: answers[name]
        for name, (_, row) in expected.items()
        if answers[name] != [pytest.approx(row)]
    }
    assert wrong == {}
