"""Each generic data test passes sound rows, and returns the fault once one is added."""

import re

import duckdb
import jinja2
import pytest

from warehouse.storage.location import PROJECT_FOLDER

TESTS = {path.stem: path for path in (PROJECT_FOLDER / "tests/generic").glob("*.sql")}
TABLES = """
    create table rollcalls as from (values (1, 0), (1, 63), (1, 64), (2, 64)) _ (congress, number);
    create table votes as from rollcalls;
"""
KEY = {"columns": ["congress", "number"]}
DENSE = {"columns": ["congress"], "counter": "number"}
FAULTS = [
    ("primary_key", KEY, (1, 64), (1, 64)),
    ("primary_key", KEY, (None, 5), (None, 5)),
    ("primary_key", KEY, (1, None), (1, None)),
    ("dense_primary_key", DENSE, (1, 63), (1, 0)),
    ("dense_primary_key", DENSE, (2, 64), (2, 1)),
    ("dense_primary_key", DENSE, (None, 5), (None, 0)),
    ("dense_primary_key", DENSE, (1, None), (1, None)),
    ("foreign_key", KEY | {"to": "rollcalls"}, (2, 63), (2, 63)),
    ("foreign_key", KEY | {"to": "rollcalls"}, (2, None), (2, None)),
    ("holds", {"condition": "congress = 1 or number > 0"}, (2, 0), (2, 0)),
]


@pytest.mark.parametrize(("name", "arguments", "row", "reported"), FAULTS)
def test_a_fault_is_reported(name, arguments, row, reported):
    # To dbt, a generic test is a macro under another keyword.
    macro = re.sub(r"({%-? (?:end)?)test\b", r"\1macro", TESTS[name].read_text("utf-8"))
    query = getattr(jinja2.Template(macro).module, name)("votes", **arguments)
    with duckdb.connect() as connection:
        assert connection.execute(TABLES + query).fetchall() == []
        connection.execute("insert into votes values (?, ?)", row)
        assert connection.execute(query).fetchall() == [reported]


def test_every_generic_test_is_shown_failing():
    assert {name for name, *_ in FAULTS} == set(TESTS)
