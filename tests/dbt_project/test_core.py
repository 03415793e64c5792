"""The core tables on simulated and real data, against results computed without them."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from tests.benchmarks import baseline

SIMULATED = [(99, "Senate"), (105, "House")]
REAL = [(1, "Senate"), (14, "House"), (81, "House"), (107, "Senate"), (117, "House")]


@pytest.fixture(
    params=[("demo", *key) for key in SIMULATED] + [("corpus", *key) for key in REAL], ids=str
)
def chamber(request):
    """Return a function that reads one chamber's rows of a table."""
    name, *key = request.param
    connection = request.getfixturevalue(name)

    def read(table):
        query = f"from {table} where congress = ? and chamber = ? order by all"
        return connection.execute(query, key).df()

    return read


def agreement_from_votes(chamber, cutoff):
    """Return the pairs' agreement on contested roll calls, for the members with a tie."""
    voters = chamber("members").query("not is_delegate")[["icpsr"]]
    votes = chamber("raw.votes").merge(voters).query("1 <= cast_code <= 6")
    codes = votes.pivot(index="icpsr", columns="rollnumber", values="cast_code")
    yeas, nays = (codes <= 3).astype(float), (codes >= 4).astype(float)
    minority = np.minimum(yeas.sum(), nays.sum()) / (yeas.sum() + nays.sum())
    yeas, nays = yeas.loc[:, minority >= cutoff], nays.loc[:, minority >= cutoff]
    rates = ((yeas @ yeas.T + nays @ nays.T) / ((yeas + nays) @ (yeas + nays).T)).fillna(0)
    rates = rates.mask(np.eye(len(rates), dtype=bool), 0)
    return rates.loc[rates.any(), rates.any()]


def groups(scores, column):
    return list(scores.groupby(column).icpsr.agg(set))


def test_every_chamber_matches_the_expected_figures(corpus, real_data):
    expected = pd.read_csv(real_data / "expected/default_method.csv", index_col=[0, 1])
    found = corpus.sql("""
        select *
        from polarization
        join (
            select
                congress, chamber, count(*) as pairs,
                sum(agreed_votes)::bigint as agreed_votes_total,
                sum(contested_agreed_votes)::bigint as contested_agreed_votes_total
            from agreement group by all
        ) using (congress, chamber)
    """).df()
    found = found.set_index(["congress", "chamber"])
    assert len(found) == len(expected) == 235
    pd.testing.assert_frame_equal(
        found.loc[expected.index, expected.columns],
        expected,
        check_dtype=False,
        check_index_type=False,
        rtol=0,
        atol=1e-9,
    )


@pytest.mark.parametrize("name", ["demo", "corpus"])
def test_votes_hold_every_row_but_the_presidents(request, name):
    query = """
        select
            (select count(*) from votes),
            (select count(*) from raw.votes semi join (from raw.members where chamber = 'President')
                using (congress, icpsr)),
            (select count(*) from raw.votes where cast_code > 0)
    """
    [(legislators, presidents, loaded)] = request.getfixturevalue(name).sql(query).fetchall()
    assert presidents > 0
    assert legislators + presidents == loaded
    assert name == "demo" or loaded == 25_474_136


def test_agreement_matches_a_count_from_the_votes(chamber):
    expected = agreement_from_votes(chamber, 0.03).stack()
    pairs = chamber("agreement").query("contested_agreement > 0").set_index(["icpsr_a", "icpsr_b"])
    assert 2 * len(pairs) == (expected > 0).sum()
    np.testing.assert_allclose(pairs.contested_agreement, expected[pairs.index], rtol=1e-12)


def test_scores_match_the_baseline_member_by_member(chamber):
    baseline.random.seed(1)
    expected = baseline.analyse(chamber("raw.votes"), chamber("raw.members"))["member_scores"]
    found = chamber("member_scores")
    assert found.icpsr.tolist() == expected.icpsr.tolist()
    for score in ("divisiveness", "solidarity"):
        assert found[score].tolist() == pytest.approx(expected[score].tolist(), abs=1e-9)


def test_modularity_and_communities_match_networkx_and_eigenvalues_numpy(chamber):
    rates = agreement_from_votes(chamber, 0.03)
    graph = nx.from_pandas_adjacency(rates)
    scores = chamber("member_scores").merge(chamber("members")[["icpsr", "party_code"]])
    [found] = chamber("polarization").itertuples()
    communities = groups(scores, "community")
    assert (found.network_size, found.community_count) == (len(graph), len(communities))
    assert chamber("communities")["size"].tolist() == list(map(len, communities))
    assert (found.max_modularity, found.party_modularity) == pytest.approx(
        [nx.community.modularity(graph, p) for p in (communities, groups(scores, "party_code"))],
        abs=1e-12,
    )
    shares = rates.to_numpy() / rates.to_numpy().sum()
    matrix = shares - np.outer(shares.sum(axis=0), shares.sum(axis=0))
    np.testing.assert_allclose(
        chamber("eigenvalues").eigenvalue, np.linalg.eigvalsh(matrix)[::-1], atol=1e-12
    )


@pytest.mark.parametrize(
    "chamber", [("demo", *SIMULATED[1]), ("corpus", *REAL[1])], indirect=True, ids=str
)
def test_the_replication_has_the_lower_cutoff_and_a_unit_diagonal(chamber):
    rates = agreement_from_votes(chamber, 0.025)
    # networkx counts a loop at both of its ends.
    graph = nx.from_pandas_adjacency(rates + np.eye(len(rates)) / 2)
    communities = groups(chamber("replication.member_scores"), "community")
    [found] = chamber("replication.polarization").max_modularity
    assert found == pytest.approx(nx.community.modularity(graph, communities), abs=1e-12)
    assert chamber("replication.communities")["size"].tolist() == list(map(len, communities))


def test_a_regular_is_a_person_who_cast_half_the_contested_votes(demo):
    people = demo.sql("""
        select any_value(is_regular) as is_regular, count(*) as ids,
            round(sum(participation), 9) >= 0.5 as expected
        from member_scores group by congress, chamber, person_id
    """).df()
    assert set(people.is_regular) == {True, False}
    assert people.ids.max() > 1
    assert people.is_regular.tolist() == people.expected.tolist()


def test_terms_have_their_names_and_follow_one_another(demo):
    terms = demo.sql("from terms").df().set_index("congress")
    assert [terms.label[n].split()[0] for n in (80, 81, 82, 103, 111, 112, 113)] == [
        *("80th", "81st", "82nd", "103rd", "111th", "112th", "113th")
    ]
    assert (terms.start_year[118], str(terms.start_date[118].date())) == (2023, "2023-01-03")
    assert terms.end_date[:-1].tolist() == terms.start_date[1:].tolist()


def test_the_twentieth_amendment_shortened_the_73rd_congress(corpus):
    query = "select start_date::varchar, end_date::varchar from terms where congress = 73"
    assert corpus.sql(query).fetchall() == [("1933-03-04", "1935-01-03")]


def test_scores_of_one_estimation_are_one_vintage_and_move_as_the_gap_does(demo):
    rows = demo.sql("""
        select score_vintage, chambers.party_gap_change,
            party_mean_gap - lag(party_mean_gap) over (partition by chamber order by congress)
                as step
        from chambers join polarization using (congress, chamber)
    """).df()
    assert set(rows.score_vintage) == {1}
    np.testing.assert_allclose(rows.party_gap_change, rows.step, atol=1e-12)


def test_the_real_files_change_vintage_where_they_were_downloaded_at_other_times(corpus):
    assert corpus.sql("""
        select chamber, min(congress) from chambers group by chamber, score_vintage order by all
    """).fetchall() == [
        ("House", 1),
        ("House", 115),
        ("House", 118),
        ("Senate", 1),
        ("Senate", 115),
    ]
