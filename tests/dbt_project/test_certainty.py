"""Intervals, stability, bounds and heuristics in built warehouses."""

import networkx as nx
import numpy as np
import pytest

from udfs.ballots import unpack


@pytest.fixture(params=["demo", "corpus"])
def built(request):
    return request.getfixturevalue(request.param)


def value(connection, query):
    return connection.execute(query).fetchone()[0]


def test_every_maximum_lies_inside_its_interval_and_under_its_bound(built):
    chambers = built.execute("select * from polarization").df()
    assert (chambers.modularity_low < chambers.max_modularity).all()
    assert (chambers.max_modularity < chambers.modularity_high).all()
    assert (chambers.max_modularity < chambers.modularity_upper_bound).all()
    gap = chambers.modularity_upper_bound / chambers.max_modularity - 1
    assert chambers.is_proven_optimal.tolist() == (gap < 1e-4).tolist()


def test_members_who_stand_with_their_community_are_the_stable_ones(built):
    members = built.execute("select * from member_scores").df()
    assert members.community_stability.between(0, 1).all()
    assert members.query("solidarity > 0.8").community_stability.mean() > 0.98
    assert members.query("solidarity < 0.2").community_stability.mean() < 0.9


@pytest.mark.parametrize("schema", ["main", "replication"])
def test_no_heuristic_beats_the_published_maximum(built, schema):
    chambers = built.execute(f"""
        select max_modularity - max(modularity) as margin, count(modularity) as heuristics
        from {schema}.polarization
        left join {schema}.heuristics using (congress, chamber)
        group by congress, chamber, max_modularity
    """).df()
    assert set(chambers.heuristics) == {11}
    assert chambers.margin.min() > -1e-12


def test_the_bounds_prove_most_of_history(corpus):
    assert value(corpus, "select count(*) from polarization where is_proven_optimal") >= 220
    gaps = "select max(modularity_upper_bound / max_modularity - 1) from polarization"
    assert value(corpus, gaps) < 0.01


def test_chambers_with_few_roll_calls_are_less_certain(corpus):
    width = "select median(modularity_high - modularity_low) from polarization where "
    few, many = (value(corpus, width + f"contested_rollcalls {n}") for n in ("< 100", "> 1000"))
    assert few > 3 * many


def test_the_standard_error_matches_a_plain_bootstrap_with_networkx(demo):
    where = "congress = 100 and chamber = 'Senate'"
    ballots = f"select * from intermediate.int_ballots where {where}"
    _, signs, is_contested = unpack(demo.execute(ballots).df())
    signs, random, maxima = signs[:, is_contested], np.random.default_rng(0), []
    for _ in range(60):
        drawn = random.choice(signs, signs.shape[1], axis=1)
        products = drawn[:, None] * drawn
        agreement = (products > 0).sum(axis=2) / np.maximum((products != 0).sum(axis=2), 1)
        graph = nx.from_numpy_array(np.triu(agreement, 1))
        communities = nx.community.louvain_communities(graph, seed=0)
        maxima.append(nx.community.modularity(graph, communities))
    published = value(demo, f"select modularity_std_error from polarization where {where}")
    assert published == pytest.approx(np.std(maxima, ddof=1), rel=0.3)
