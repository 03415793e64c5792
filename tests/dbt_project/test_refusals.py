"""A call that a macro refuses alone is refused whatever query surrounds it."""

import re
import sys

import duckdb
import pytest

import warehouse
from tests.clients import ask
from warehouse.storage.database import open_published

TABLES = """
    create temp table stray as
    select 117 as congress, 'House' as chamber, 9000 as rollnumber, 'yea' as position;
    create temp table twice as values ('{one}', 'a'), ('{one}', 'b');
    create temp table once as from twice limit 1;
    create temp table two as select range as n from range(2);
"""
STORED = [
    ("closest_allies('simulated', 117)", "people: Member SIMULATED-"),
    ("closest_opponents('nobody', 117, 'house')", "No member of House 117 fits 'nobody'"),
    ("compare_members('{one}', 'nobody')", "fits 'nobody'"),
    ("compare_members('{one}', '{one}')", "are not two people"),
    ("split_votes('{one}', '{other}', 500)", "No votes are loaded for Congress 500"),
    ("split_votes('{one}', '{other}', since := '2021-02-01', until := '2021-01-01')", "is after"),
    ("slice_agreement(117, 'Assembly')", "expected 'House' or 'Senate'"),
    ("slice_agreement(117, 'Senate', ['{one}', 'nobody'])", "fits 'nobody'"),
    ("slice_votes(117, 'Senate', vote_type := 'final')", "expected any of legislation"),
    ("slice_votes(117, 'Senate', rollnumbers := [1, 9000])", "has no roll call 9000."),
    ("slice_rollcalls(117, rollnumbers := [1])", "needs a congress and a chamber"),
    ("slice_rollcalls(among := 'stray')", "stray lists House 117, roll call 9000"),
    ("(values (117)) t(congress), modularity_by(congress, 'House', 'state')", "t.congress"),
    ("(values ('House')) t(chamber), cross_party_pairs(117, chamber)", "Name the table"),
    (
        "(values ('passage')) t(vote_type), slice_rollcalls(vote_type := vote_type)",
        "as in t.vote_type",
    ),
    ("cross_party_pairs(500, 'House')", "No votes are loaded for House 500"),
    ("modularity_by(117, 'Senate', 'height')", "expected one of state"),
    ("modularity_of(117, 'Senate', 'twice')", "is in more than one group"),
    ("modularity_of(117, 'House', 'twice')", "No member of House 117 fits"),
    ("modularity_of(117, 'Senate', 'once', 'apart')", "expected 'together'"),
    ("bloc_test(117, 'Senate', 'once')", "needs two members"),
    ("find_members('simulated', 500)", "No votes are loaded for Congress 500"),
    ("find_rollcalls('bill', 117, 'Assembly')", "expected 'House' or 'Senate'"),
    ("ideology_draws(500, 'House')", "No votes are loaded for House 500"),
    ("member_profile('simulated')", "people: Member SIMULATED-"),
    ("scorecard('stray')", "roll call 9000, which is not loaded"),
    ("vote_breakdown(117, 'Senate', 9000)", "has no roll call 9000."),
]
IN_PYTHON = [
    ("slice_communities(117, 'Senate', ['{one}', 'nobody'])", "fits 'nobody'"),
    ("slice_ideal_points(117, 'Senate', rollnumbers := [1, 9000])", "has no roll call 9000."),
    ("communities_of('refused')", "fits 'nobody'"),
]
# A refusal's branch leaves most columns null, and no stored text comes after '~'. An optimizer can
# use either to conclude that it need not run the branch.
SURROUNDINGS = [
    "from {call} where {last}::varchar = '~' and {first}::varchar > '~'",
    "select count(*), max({last}) from {call} where {first} is not null",
    "from {call} limit 1",
    "from two join {call} as called on called.{last}::varchar = two.n::varchar",
    "select exists (from {call} where {last} is not null)",
]


@pytest.fixture(scope="module")
def people(demo_path):
    with warehouse.connect(demo_path) as connection:
        [(one, other)] = connection.sql("""
            select person_id_a, person_id_b from person_agreement
            where congress = 117 and chamber = 'Senate' and is_regular_a and is_regular_b
            order by all limit 1
        """).fetchall()
    return {"one": one, "other": other}


def surrounded(connection, call):
    names = [name for name, *_ in connection.execute(f"describe from {call}").fetchall()]
    return [query.format(call=call, first=names[0], last=names[-1]) for query in SURROUNDINGS]


def name_of(call):
    return re.findall(r"(\w+)\(", call.removeprefix("(values"))[-1]


def test_every_macro_has_a_refusal_here(demo):
    found = demo.sql("""
        select function_name from duckdb_functions()
        where function_type = 'table_macro' and not internal and schema_name = 'main'
    """).fetchall()
    assert {name for (name,) in found} == {name_of(call) for call, _ in STORED + IN_PYTHON}


@pytest.mark.parametrize(("call", "message"), STORED)
def test_a_question_with_no_answer_is_refused(demo_path, people, call, message):
    with open_published(demo_path) as client:
        client.execute(TABLES.format(**people))
        with pytest.raises(duckdb.InvalidInputException, match=re.escape(message)):
            client.sql(f"select count(*) from {call.format(**people)}").fetchall()


@pytest.mark.parametrize("is_oldest", [False, True], ids=["newest", "oldest"])
def test_no_query_removes_a_stored_macros_refusal(demo, demo_path, people, oldest, is_oldest):
    tables = TABLES.format(**people)
    demo.execute(tables)
    calls = {name_of(call): (call, message) for call, message in STORED if call[0] != "("}
    messages = {
        query: message
        for call, message in calls.values()
        for query in surrounded(demo, call.format(**people))
    }
    python = oldest if is_oldest else sys.executable
    answers = ask(python, demo_path, {query: tables + query for query in messages})
    assert [query for query, answer in answers.items() if messages[query] not in answer] == []


def test_a_client_that_reads_only_a_first_page_is_refused_too(corpus):
    with pytest.raises(duckdb.InvalidInputException, match="Vote types are unknown"):
        corpus.execute("from slice_votes(null, 'Senate', vote_type := 'passage')").fetchone()


def test_votes_that_are_not_loaded_do_not_read_as_nobody_defecting(corpus):
    with pytest.raises(duckdb.InvalidInputException, match="are not loaded"):
        corpus.sql("from vote_breakdown(118, 'House', 242) where is_defection").fetchall()


@pytest.mark.parametrize(("call", "message"), IN_PYTHON)
def test_no_query_removes_a_python_functions_refusal(demo, people, call, message):
    demo.execute(TABLES.format(**people))
    demo.execute("create temp view refused as from slice_votes(117, 'Senate', ['nobody'])")
    for query in surrounded(demo, call.format(**people)):
        with pytest.raises(duckdb.InvalidInputException, match=re.escape(message)):
            demo.sql(query).fetchall()
