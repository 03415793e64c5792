"""The Python functions of a connection: in SQL, as pandas and as igraph."""

import duckdb
import numpy as np
import pandas as pd
import pytest

import warehouse

SENATE = "congress = 117 and chamber = 'Senate'"
SCORES = "icpsr, name, community, divisiveness, solidarity, contested_votes"


def assert_same(connection, query, expected):
    found, expected = (connection.sql(f"{sql} order by 1").df() for sql in (query, expected))
    assert len(found)
    pd.testing.assert_frame_equal(found, expected, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize(
    ("name", "congress", "chamber"),
    [
        ("demo", 117, "Senate"),
        ("corpus", 1, "Senate"),
        ("corpus", 81, "House"),
        ("corpus", 116, "House"),
    ],
)
def test_a_whole_chamber_gives_the_stored_scores(request, name, congress, chamber):
    assert_same(
        request.getfixturevalue(name),
        f"select {SCORES}, max_modularity from slice_communities({congress}, '{chamber}')",
        f"""select {SCORES}, max_modularity
        from member_scores join polarization using (congress, chamber)
        where congress = {congress} and chamber = '{chamber}'""",
    )


def test_legislation_gives_the_stored_modularity(demo):
    assert_same(
        demo,
        """select distinct max_modularity
        from slice_communities(117, 'Senate', vote_type := 'legislation')""",
        f"select legislation_modularity as max_modularity from polarization where {SENATE}",
    )


def test_a_table_of_votes_is_counted_under_the_settings(demo):
    demo.execute(f"create temp table mine as from votes where {SENATE}")
    assert_same(
        demo,
        f"select {SCORES} from communities_of('mine')",
        f"select {SCORES} from member_scores where {SENATE}",
    )


def test_a_slice_may_span_congresses(demo):
    counts = """
        select person_id, count(*)::integer as contested_votes
        from votes join members using (congress, chamber, icpsr)
        join rollcalls using (congress, chamber, rollnumber)
        where chamber = 'Senate' and year(date) in (2022, 2023) and is_contested
            and position in ('yea', 'nay')
        group by all
    """
    found = """
        select person_id, contested_votes from slice_communities(
            chamber := 'Senate', since := '2022-01-01', until := '2023-12-31', by_person := true
        )
    """
    assert_same(demo, found, counts)


def test_recounting_keeps_the_roll_calls_that_divide_the_members_chosen(demo):
    democrats = f"from members where {SENATE} and party_code = 100"
    counts = f"""
        select icpsr, count(*)::integer as contested_votes from (
            select icpsr, avg((position = 'yea')::integer) over (partition by rollnumber) as share
            from votes semi join ({democrats}) using (congress, chamber, icpsr)
            where position in ('yea', 'nay')
        )
        where share between 0.03 and 0.97 group by all
    """
    call = f"slice_communities(117, 'Senate', (select list(icpsr) {democrats}), recount := true)"
    assert_same(demo, f"select icpsr, contested_votes from {call}", counts)


def test_an_empty_slice_has_no_rows_and_a_wrong_one_fails(demo):
    assert demo.sql("from slice_communities(117, 'Senate', since := '2090-01-01')").fetchall() == []
    for arguments in ("500, 'Senate'", "117, 'Senate', ['nobody']", "117, vote_type := 'final'"):
        with pytest.raises(duckdb.InvalidInputException, match=r"500|nobody|final"):
            demo.sql(f"from slice_communities({arguments})").fetchall()


@pytest.mark.parametrize(
    ("contested", "rate"), [(True, "contested_agreement"), (False, "agreement")]
)
@pytest.mark.parametrize(
    ("key", "table"), [("icpsr", "member_pairs"), ("person_id", "person_agreement")]
)
def test_the_matrix_holds_the_stored_agreement(demo, contested, rate, key, table):
    pairs = demo.sql(f"from {table} where {SENATE} and {rate} is not null").df()
    expected = pairs.pivot(index=f"{key}_a", columns=f"{key}_b", values=rate)
    matrix = warehouse.agreement_matrix(
        demo, 117, "Senate", contested=contested, by_person=key == "person_id"
    )
    assert matrix.index.tolist() == matrix.columns.tolist() == expected.index.tolist()
    assert np.array_equal(matrix, expected, equal_nan=True)


def test_the_matrix_takes_filters_as_python_has_them(demo):
    ids = (
        demo.sql("from member_rankings where congress = 119 and chamber = 'House' limit 3")
        .df()
        .person_id
    )
    matrix = warehouse.agreement_matrix(
        demo,
        np.int16(119),
        "House",
        by_person=True,
        members=ids,
        rollnumbers=range(1, 60),
        since=None,
    )
    call = f"slice_agreement(119, 'House', {ids.tolist()}, rollnumbers := range(1, 60))"
    pairs = demo.sql(f"select person_id_a, person_id_b, contested_agreement from {call}").fetchall()
    assert matrix.stack().dropna().to_dict() == {(one, other): rate for one, other, rate in pairs}


def test_igraph_finds_the_stored_modularity_in_the_graph(demo):
    graph = warehouse.graph(demo, 117, "Senate")
    size, best, party = demo.sql(
        f"select network_size, max_modularity, party_modularity from polarization where {SENATE}"
    ).fetchall()[0]
    assert graph.vcount() == size
    assert graph.modularity(graph.vs["community"], "weight") == pytest.approx(best)
    parties = np.unique(graph.vs["party_name"], return_inverse=True)[1]
    assert graph.modularity(parties, "weight") == pytest.approx(party)


def test_frames_are_empty_or_refuse_in_plain_words(demo):
    assert warehouse.agreement_matrix(demo, 117, "Senate", since="2090-01-01").empty
    assert warehouse.graph(demo, 117, "Senate", members=[]).vcount() == 0
    with pytest.raises(warehouse.WarehouseError, match=r"^No votes are loaded for House 500"):
        warehouse.graph(demo, 500, "House")
    with pytest.raises(TypeError, match="party is not a filter"):
        warehouse.agreement_matrix(demo, 117, "Senate", party="Democrat")


@pytest.mark.parametrize("arguments", ["", "chamber := 'House'"])
def test_too_many_whole_chambers_are_refused_before_their_votes_are_read(corpus, arguments):
    with pytest.raises(duckdb.Error, match=r"has at least [\d,]+ members, and the limit is 3,000"):
        corpus.sql(f"from slice_communities({arguments})").fetchall()
