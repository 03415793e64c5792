"""The published file works moved, renamed, without our code and in the oldest DuckDB that we name.

What to run comes from the file's catalog and from the manual, so nothing new can be left out.
"""

import re
import shutil
import sys
from contextlib import suppress

import duckdb
import pytest

import warehouse
from tests.clients import ask
from tests.manual import MANUAL, SQL_BLOCKS
from warehouse.storage.database import identifier, open_published

NEEDS_MORE = "-- Needs DuckDB"
# What a macro raises when asked about someone or something that the warehouse lacks.
UNANSWERABLE = "Invalid Input Error"


def summary(connection, source):
    """A query that computes every column of the source, and returns one row."""
    parts = ["count(*)"]
    for name, type, *_ in connection.execute(f"describe from {source}").fetchall():
        column = f"len({identifier(name)})" if type.endswith("]") else identifier(name)
        parts += [f"{function}({column})" for function in ("count", "min", "max")]
    return f"select {', '.join(parts)} from {source}"


def names(connection, query):
    return {name for (name,) in connection.execute(query).fetchall()}


def calls(functions, query):
    return set(re.findall(r"(\w+)\(", query)) & functions


@pytest.fixture(scope="module")
def macros(demo_path):
    with open_published(demo_path) as connection:
        return names(
            connection,
            "select function_name from duckdb_functions() "
            "where database_name = current_database() and schema_name = 'main' and not internal",
        )


@pytest.fixture(scope="module")
def queries(demo_path, macros):
    """Every table and view, the manual's calls of macros, and its blocks of plain SQL."""
    functions = "select function_name from duckdb_functions()"
    with warehouse.connect(demo_path) as ours, open_published(demo_path) as plain:
        in_python = names(ours, functions) - names(plain, functions)
        relations = plain.execute(
            "select table_schema, table_name from information_schema.tables"
        ).fetchall()
        found = {".".join(name): summary(plain, identifier(*name)) for name in relations}
        for call, name in re.findall(r"`(?:[^`(]*from )?((\w+)\([^`]*\))`", MANUAL):
            # The rest are signatures, or take a table of the reader's.
            with suppress(duckdb.BinderException, duckdb.CatalogException, duckdb.ParserException):
                if name in macros:
                    found[call] = summary(plain, call)
    return found | {
        name: query for name, (query, _) in SQL_BLOCKS.items() if not calls(in_python, query)
    }


@pytest.fixture(scope="module")
def moved(demo_path, tmp_path_factory):
    return shutil.copyfile(demo_path, tmp_path_factory.mktemp("moved") / "Zoë's copy-2.db")


@pytest.fixture(scope="module")
def answers(moved, queries):
    return ask(sys.executable, moved, queries)


def test_the_manual_has_an_example_of_every_macro(macros, queries):
    assert macros - calls(macros, " ".join(queries.values())) == set()


def test_everything_runs_in_a_moved_file_without_our_code(answers, macros, queries):
    errors = {
        name: answer
        for name, answer in answers.items()
        if isinstance(answer, str) and not (UNANSWERABLE in answer and calls(macros, queries[name]))
    }
    assert errors == {}


def test_the_oldest_duckdb_gives_the_same_answers(answers, moved, oldest, queries):
    def is_same(name, old, new):
        if isinstance(old, str) or isinstance(new, str):
            return UNANSWERABLE in old and UNANSWERABLE in new
        # A block's LIMIT may cut between tied rows.
        return len(old) == len(new) and (name in SQL_BLOCKS or old[0] == pytest.approx(new[0]))

    portable = {name: query for name, query in queries.items() if NEEDS_MORE not in query}
    old = ask(oldest, moved, portable)
    assert {name: old[name] for name in old if not is_same(name, old[name], answers[name])} == {}


def test_the_examples_about_real_people_run_in_the_oldest_duckdb(
    answers, corpus_path, oldest, queries
):
    real = {
        name: query
        for name, query in queries.items()
        if isinstance(answers[name], str) and NEEDS_MORE not in query
    }
    old = ask(oldest, corpus_path, real)
    assert old
    assert {name: rows for name, rows in old.items() if isinstance(rows, str) or not rows} == {}
