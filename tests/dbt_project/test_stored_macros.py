"""The SQL macros in the published file, called with no Python function."""

import re
from pathlib import Path

import duckdb
import networkx as nx
import pytest

import warehouse
from warehouse.storage.database import open_published

SENATE = "congress = 117 and chamber = 'Senate'"
COUNTS = "shared_votes, agreed_votes, contested_shared_votes, contested_agreed_votes"
RATES = f"{COUNTS}, contested_agreement_low, contested_agreement_high"


@pytest.fixture
def client(demo_path):
    with open_published(demo_path) as connection:
        yield connection


@pytest.fixture
def pair(client):
    """Two senators of opposite parties who served together in several Congresses."""
    return client.sql(f"""
        select person_id_a, person_id_b from person_agreement
        semi join (from person_agreement where congress = 116) using (person_id_a, person_id_b)
        where {SENATE} and party_a <> party_b and is_regular_a and is_regular_b order by all
    """).fetchall()[0]


def rows(connection, query):
    found = connection.sql(query).fetchall()
    assert found, query
    return found


def test_a_whole_chambers_slice_is_the_stored_agreement(client):
    columns = f"select person_id_a, person_id_b, {RATES}"
    assert rows(client, f"{columns} from slice_agreement(117, 'senate') order by all") == rows(
        client, f"{columns} from person_agreement where {SENATE} order by all"
    )


def test_comparing_gives_the_stored_career_and_congresses(client, pair):
    call, stored = (
        "compare_members('{}', '{}'".format(*pair),
        f"(person_id_a, person_id_b) = {pair}",
    )
    assert rows(client, f"select {RATES} from {call})") == rows(
        client, f"select {RATES} from career_agreement where {stored}"
    )
    assert rows(
        client, f"select first_congress, {RATES} from {call}, by_congress := true)"
    ) == rows(
        client, f"select congress, {RATES} from person_agreement where {stored} order by congress"
    )


@pytest.mark.parametrize(
    ("arguments", "condition"),
    [
        ("chamber := null", "true"),
        (
            "since := '2020-06-01', until := '2021-06-30'",
            "date between '2020-06-01' and '2021-06-30'",
        ),
        ("vote_type := 'passage'", "vote_type = 'passage'"),
        ("vote_type := ['Cloture', 'amendment']", "vote_type in ('cloture', 'amendment')"),
        ("117, vote_type := 'legislation'", "congress = 117 and not is_nomination"),
        ("117, 'Senate', rollnumbers := range(8, 66)", f"{SENATE} and rollnumber between 8 and 65"),
        (
            "topic := 'health'",
            "(congress, chamber, rollnumber) in (select (congress, chamber, rollnumber)"
            " from rollcall_topics where topic = 'Health')",
        ),
        ("among := 'mine'", "rollnumber % 3 = 0"),
    ],
)
def test_filters_agree_with_a_join_of_the_votes(client, pair, arguments, condition):
    client.execute("create temp table mine as from rollcalls where rollnumber % 3 = 0")
    shared = rows(
        client,
        f"""
        with cast_votes as (
            select congress, chamber, rollnumber, person_id,
                ['', 'paired ', 'announced '][least(cast_code, 7 - cast_code)] || position as side
            from votes join members using (congress, chamber, icpsr)
            where position in ('yea', 'nay') and person_id in {pair}
        )
        select congress, rollnumber, one.side, other.side
        from cast_votes as one join cast_votes as other using (congress, chamber, rollnumber)
        join rollcalls using (congress, chamber, rollnumber)
        where (one.person_id, other.person_id) = {pair} and {condition}
        """,
    )
    splits = sorted(row for row in shared if row[2][-3:] != row[3][-3:])
    call = "('{}', '{}', {})".format(*pair, arguments)
    listed = f"select congress, rollnumber, position_a, position_b from split_votes{call}"
    assert sorted(rows(client, listed)) == splits
    counted = f"select shared_votes, agreed_votes from compare_members{call}"
    assert rows(client, counted) == [(len(shared), len(shared) - len(splits))]


def test_a_macro_runs_once_per_row_of_a_table(client, pair):
    each = f"""
        select allies.* from (values (116), (117)) as asked(congress),
            closest_allies('{pair[0]}', asked.congress, top := 2) as allies order by all
    """
    singly = (f"from closest_allies('{pair[0]}', {congress}, top := 2)" for congress in (116, 117))
    assert rows(client, each) == rows(client, " union all ".join(singly) + " order by all")


def test_cross_party_pairs_are_the_stored_pairs_across_the_aisle(client):
    pairs = "from cross_party_pairs(119, 'House', top := 100000)"
    assert rows(client, f"select person_id_a, person_id_b, {RATES} {pairs} order by 1, 2") == rows(
        client,
        f"""
        select person_id_a, person_id_b, {RATES} from person_agreement
        join chambers using (congress, chamber)
        join member_rankings as one using (congress, chamber)
        join member_rankings as other using (congress, chamber)
        where congress = 119 and chamber = 'House'
            and one.person_id = person_id_a and one.caucus_party = majority_party
            and other.person_id = person_id_b and other.caucus_party = minority_party
        order by 1, 2
        """,
    )
    order = rows(client, f"select contested_agreement_low + absence_correction {pairs}")
    assert order == sorted(order, reverse=True)


@pytest.mark.parametrize(
    ("attribute", "stored"),
    [
        ("party", "party_modularity"),
        ("caucus", "caucus_modularity"),
        ("community", "max_modularity"),
    ],
)
def test_groupings_give_the_stored_modularity(client, attribute, stored):
    found = rows(
        client, f"select congress, modularity from modularity_by(null, 'Senate', '{attribute}')"
    )
    expected = rows(client, f"select congress, {stored} from polarization where chamber = 'Senate'")
    assert dict(found) == pytest.approx(dict(expected), abs=1e-12)


@pytest.fixture
def network(client):
    ties = f"select icpsr_a, icpsr_b, contested_agreement from agreement where {SENATE}"
    graph = nx.Graph()
    graph.add_weighted_edges_from(rows(client, f"{ties} and contested_agreement > 0"))
    return graph


def test_modularity_by_state_matches_networkx(client, network):
    states = rows(client, f"select list(icpsr) from member_scores where {SENATE} group by state")
    expected = nx.community.modularity(network, [ids for (ids,) in states])
    query = "select modularity from modularity_by(117, 'Senate', 'state')"
    assert rows(client, query) == [(pytest.approx(expected),)]


def test_modularity_on_a_topic_matches_networkx(client):
    matrix = warehouse.agreement_matrix(client, 117, "Senate", topic="Health")
    graph = nx.from_pandas_adjacency(matrix.fillna(0))
    states = rows(client, f"select list(icpsr) from members where {SENATE} group by state")
    expected = nx.community.modularity(graph, [set(ids) & set(graph) for (ids,) in states])
    query = "select modularity from modularity_by(117, 'Senate', 'state', topic := 'Health')"
    assert rows(client, query) == [(pytest.approx(expected),)]


def test_a_breakdown_marks_the_votes_against_each_caucus(client):
    [(rollnumber,)] = rows(client, f"select mode(rollnumber) from party_defections where {SENATE}")
    assert rows(
        client,
        f"""select person_id, position from vote_breakdown(117, 'senate', {rollnumber})
        where is_defection order by all""",
    ) == rows(
        client,
        f"""select person_id, position from party_defections
        where {SENATE} and rollnumber = {rollnumber} order by all""",
    )


def test_a_profile_has_a_row_for_each_congress_of_a_career(client, pair):
    columns = "select congress, chamber, missed_votes, round(attendance, 9), party_unity"
    assert rows(client, f"{columns}, round(ideology, 9) from member_profile('{pair[0]}')") == rows(
        client,
        f"""{columns}, round(common_score, 9) from members
        left join ideology_scores using (congress, chamber, icpsr, person_id)
        where person_id = '{pair[0]}' order by congress, chamber""",
    )


def test_a_bills_number_finds_its_final_vote_first(client):
    [(bill, rollnumber)] = rows(
        client,
        """select bill_id, senate_rollnumber from bills
        where congress = 117 and senate_rollnumber is not null
        order by rollcalls desc, 1 limit 1""",
    )
    found = rows(
        client, f"select rollnumber, vote_type from find_rollcalls('{bill}', 117, 'Senate')"
    )
    assert found[0] == (rollnumber, "passage")
    assert all(number < rollnumber for number, kind in found[1:] if kind == "passage")


@pytest.mark.parametrize("others", ["together", "alone", "excluded"])
def test_modularity_of_a_users_groups_matches_networkx(client, network, others):
    ids = sorted(network)
    groups, rest = [ids[:10], ids[10:16]], ids[16:]
    # The user's group may have any name, and their table that of one of ours.
    listed = f"""
        with members as (select unnest({groups[0]}), 'others' union select unnest({groups[1]}), 'b')
        select modularity, grouped_members from modularity_of(117, 'Senate', 'members', '{others}')
    """
    groups += {"together": [rest], "alone": [[icpsr] for icpsr in rest], "excluded": []}[others]
    covered = network.subgraph(icpsr for group in groups for icpsr in group)
    assert rows(client, listed) == [(pytest.approx(nx.community.modularity(covered, groups)), 16)]


def test_a_plain_list_of_people_stands_against_everyone_else(client):
    client.execute("""
        create temp table caucus as select person_id from member_scores
        where congress = 119 and chamber = 'House' and community = 1
    """)
    query = "select share_of_max from modularity_of(119, 'House', 'caucus')"
    assert rows(client, query) == [(pytest.approx(1),)]


@pytest.mark.parametrize("text", ["%", "_", ".*", "sim.lated", "' or true --", "", "\\"])
def test_text_is_no_pattern(client, text):
    for macro in ("find_members", "find_rollcalls"):
        assert client.execute(f"from {macro}(?)", [text]).fetchall() == []


@pytest.mark.parametrize("parameter", ["members", "rollnumbers"])
def test_an_empty_list_chooses_nothing(client, parameter):
    for empty in ("[]", "(select list(range) from range(0))"):
        for macro in ("slice_votes", "slice_agreement"):
            query = f"from {macro}(117, 'Senate', {parameter} := {empty})"
            assert client.sql(query).fetchall() == []


@pytest.mark.parametrize(
    ("text", "person_id"),
    [
        ("VELAZQUEZ nydia", "V000081"),
        ("ben ray luján", "L000570"),
        ("ocasio cortez", "O000172"),
        ("beto o’rourke", "O000170"),
        ("Sanders, Bernie", "S000033"),
        ("bernard sand", "S000033"),
        ("Sen. Bob Dole", "D000401"),
        ("joe biden", "B000444"),
        ("Dick Durbin", "D000563"),
        ("90915", "M001183"),
        ("m001183", "M001183"),
    ],
)
def test_real_people_are_found_as_people_write_them(corpus, text, person_id):
    found = corpus.execute("select person_id from find_members(?)", [text]).fetchall()
    assert found == [(person_id,)]


def test_a_shared_surname_lists_the_candidates(corpus):
    with pytest.raises(duckdb.Error, match=r"Lisa Murkowski \(M001153.*Frank .*\(M001085"):
        corpus.sql("from closest_allies('Murkowski')").fetchall()
    assert rows(corpus, "select person_id from closest_allies('Murkowski', 117)")[0] == ("C001035",)


def test_a_member_with_no_votes_loaded_is_refused(corpus):
    with pytest.raises(duckdb.Error, match="No votes of 'Pelosi' are loaded for Congress 118"):
        corpus.sql("from closest_allies('Pelosi', 118)").fetchall()


def test_real_roll_calls_are_found_by_bill_or_by_words(corpus):
    spellings = rows(
        corpus,
        """select distinct bill_number from find_rollcalls('S.J.Res. 1')
        where matched_on = 'number' and bill_number is not null""",
    )
    assert len(spellings) > 1
    assert {spelling for (spelling,) in spellings} <= {"SJRES1", "SJRE1", "SJR1", "SJ1"}
    confirmed = """
        select yeas, nays from find_rollcalls('JACKSON ketanji supreme')
        where vote_type = 'nomination'
    """
    assert rows(corpus, confirmed) == [(53, 47)]


def test_unknown_vote_types_are_refused(corpus):
    with pytest.raises(duckdb.Error, match="Vote types are unknown for Senate 90"):
        corpus.sql("from slice_agreement(90, 'Senate', vote_type := 'passage')").fetchall()


def test_the_examples_in_the_comments_and_the_manual_have_answers(corpus):
    corpus.execute("create temp table my_caucus as values ('Ocasio-Cortez'), ('Tlaib'), ('Omar')")
    corpus.execute("""
        create or replace temp table my_votes as
        select 117 as congress, 'Senate' as chamber, 314 as rollnumber, 'yea' as position
    """)
    comments = """
        select split_part(comment, 'Example: from ', 2) from duckdb_functions()
        where database_name = current_database() and contains(comment, 'Example: from ')
    """
    manual = (Path(__file__).parents[2] / "docs/reference/functions.md").read_text(encoding="utf-8")
    calls = {call for (call,) in rows(corpus, comments)}
    printed = set(re.findall(r"^\| `(\w+\(.*\))` \|", manual, re.MULTILINE))
    assert len(calls) > 10 and len(printed) > 10
    assert [call for call in calls | printed if not corpus.sql(f"from {call}").fetchall()] == []
