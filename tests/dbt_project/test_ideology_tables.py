import networkx as nx
import numpy as np
import pandas as pd
import pytest

from udfs.scaling.wnominate import wnominate


@pytest.fixture
def r_senate_90(real_data):
    return pd.read_csv(real_data / "published/wnominate_senate90.csv", index_col="icpsr")


def test_senate_90_matches_r_in_position_and_polarity(corpus, r_senate_90):
    senate = "congress = 90 and chamber = 'Senate'"
    points = corpus.sql(f"select icpsr, dim1, dim2 from ideal_points where {senate}").df()
    correlations = points.set_index("icpsr").corrwith(r_senate_90)
    fit = corpus.sql(f"from ideal_point_fits where {senate}").df().iloc[0]
    assert fit.scaled_members == 101
    assert correlations.dim1 >= 0.99
    assert correlations.dim2 >= 0.95
    assert fit.correct_classification >= 0.843


def test_senate_90_classifies_as_well_as_r_on_the_sample_that_r_uses(real_data, r_senate_90):
    votes = pd.read_csv(real_data / "voteview/S090_votes.csv.gz")
    codes = votes.pivot(index="icpsr", columns="rollnumber", values="cast_code")
    codes = codes.loc[r_senate_90.index]
    yeas, nays = codes.isin([1, 2, 3]).to_numpy(), codes.isin([4, 5, 6]).to_numpy()
    minority = np.minimum(yeas.sum(axis=0), nays.sum(axis=0)) / (yeas | nays).sum(axis=0)
    scaling = wnominate((yeas.astype(np.int8) - nays)[:, minority >= 0.025])
    assert len(scaling.points) == 102
    assert 1 - scaling.errors.sum() / scaling.votes.sum() >= 0.843


def test_every_real_chamber_is_scaled_and_gains_from_each_dimension(corpus):
    assert corpus.sql(
        "select count(*), count(*) filter (0 < one_dimension_apre and one_dimension_apre < apre) "
        "from ideal_point_fits"
    ).fetchall() == [(235, 235)]


def test_left_and_right_are_voteviews_wherever_the_first_dimensions_are_related(corpus):
    correlations = corpus.sql(
        "select corr(dim1, nominate_dim1) as r "
        "from ideal_points join members using (congress, chamber, icpsr) group by congress, chamber"
    ).df()
    assert (correlations.r > 0.3).sum() >= 233
    assert correlations.r.min() > -0.3


def test_the_gap_between_party_means_matches_voteviews(corpus, real_data):
    published = pd.read_csv(real_data / "published/voteview_polarization_data.csv")
    both = corpus.sql("from intermediate.int_party_distances").df().merge(published)
    assert len(both) == 146
    np.testing.assert_allclose(both.party_mean_gap, both["party.mean.diff.d1"], atol=0.01, rtol=0)


def test_the_simulated_legislatures_true_points_are_recovered(demo):
    # The simulation writes each member's true point as their Nokken-Poole score. Votes do not fix
    # the direction of the axes, so each true coordinate is regressed on both fitted ones.
    chambers = demo.sql("from ideal_points join members using (congress, chamber, icpsr)").df()
    chambers = chambers.dropna(subset="dim1").groupby(["congress", "chamber"])
    assert len(chambers) == 80
    for _, members in chambers:
        true = members[["nokken_poole_dim1", "nokken_poole_dim2"]].to_numpy()
        fitted = np.column_stack([np.ones(len(members)), members.dim1, members.dim2])
        predicted = fitted @ np.linalg.lstsq(fitted, true)[0]
        first, second = np.diag(np.corrcoef(true.T, predicted.T), 2)
        assert first > 0.95
        assert second > 0.8
        assert members.dim1.corr(members.nokken_poole_dim1) > 0


def test_a_member_has_a_point_or_a_reason(demo):
    assert demo.sql(
        "select distinct dim1 is null, dim2 is null, gmp is null, skip_reason is null "
        "from ideal_points order by all"
    ).fetchall() == [(False, False, False, True), (True, True, True, False)]


def test_centrality_is_networkxs_katz_centrality_on_the_published_agreement(demo):
    house = "congress = 100 and chamber = 'House'"
    graph = nx.Graph()
    graph.add_weighted_edges_from(
        demo.sql(f"select icpsr_a, icpsr_b, agreement from agreement where {house}").fetchall()
    )
    size = len(graph)
    decay = (1 - 1 / size) / nx.adjacency_spectrum(graph).real.max()
    strength = dict(graph.degree(weight="weight"))
    katz = nx.katz_centrality_numpy(graph, alpha=decay, beta=strength, weight="weight")
    found = demo.sql(f"select icpsr, centrality from member_scores where {house}")
    assert dict(found.fetchall()) == pytest.approx({i: c * size**0.5 for i, c in katz.items()})


def test_the_correlations_of_centrality_are_those_of_the_regular_voters(demo):
    house = "congress = 100 and chamber = 'House'"
    members = demo.sql(
        "select centrality, dim1, dim2, points.party_code = majority_party_code as is_majority, "
        "points.party_code = minority_party_code as is_minority "
        "from ideal_points as points join chambers using (congress, chamber) "
        "join member_scores using (congress, chamber, icpsr) "
        f"where {house} and participation >= 0.5"
    ).df()
    centrality, distance = members.centrality, (members.dim1 - members.dim1.median()).abs()
    expected = {
        "members": len(members),
        "dim1_correlation": centrality.corr(members.dim1),
        "dim2_correlation": centrality.corr(members.dim2),
        "majority_correlation": centrality.corr(members.is_majority),
        "distance_correlation": centrality.corr(distance),
        "majority_distance_correlation": centrality[members.is_majority].corr(distance),
        "minority_distance_correlation": centrality[members.is_minority].corr(distance),
        "most_central_dim1": members.dim1[centrality.idxmax()],
    }
    found = demo.sql(f"from studies.centrality_and_ideology where {house} and scale = 'wnominate'")
    assert found.df().iloc[0][list(expected)].to_dict() == pytest.approx(expected, abs=1e-6)
