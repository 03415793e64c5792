import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from tests.udfs.scaling.trials import member_table
from udfs.scaling.ideal_points import ideal_points

HOUSE = "congress = 110 and chamber = 'House'"


def seed_of(connection):
    return int(
        connection.sql("select value from meta.settings where name = 'seed'").fetchall()[0][0]
    )


def test_every_simulated_chamber_is_ordered_as_planted_with_right_positive(demo):
    # The simulation writes each member's true point as their Nokken-Poole score.
    correlations = demo.sql("""
        select corr(score, nokken_poole_dim1) as r
        from ideology_scores join members using (congress, chamber, icpsr)
        group by congress, chamber
    """).df()
    assert len(correlations) == 80
    assert correlations.r.min() > 0.6
    assert correlations.r.median() > 0.95


def test_a_member_has_a_score_and_rank_within_their_intervals_or_a_reason(demo):
    assert demo.sql("""
        select distinct
            score between score_low and score_high and rank between rank_low and rank_high,
            scaled_votes >= 20,
            skip_reason is null
        from ideology_scores order by all
    """).fetchall() == [(True, True, True), (None, None, False)]
    assert not demo.sql("""
        from ideology_scores where score is not null
        qualify rank <> rank() over (partition by congress, chamber order by score)
    """).fetchall()


@pytest.fixture
def house_votes(demo):
    return demo.sql("""
        select icpsr, votes.person_id, rollnumber, is_yea, position, score, off_axis_rate,
            intercept, slope, cutpoint, yea_side
        from slice_votes(110, 'House') as votes
        join ideology_scores using (congress, chamber, icpsr)
        join cutting_lines using (congress, chamber, rollnumber)
        where is_yea is not null and score is not null and slope is not null
    """).df()


def test_a_cutpoint_and_its_side_give_the_published_errors(demo, house_votes):
    is_predicted = (house_votes.score > house_votes.cutpoint) == (house_votes.yea_side == "right")
    for key, table in (("rollnumber", "cutting_lines"), ("icpsr", "ideology_scores")):
        errors = (is_predicted != house_votes.is_yea).groupby(house_votes[key]).sum()
        found = demo.sql(
            f"select {key}, classification_errors from {table} where {HOUSE} and scaled_votes > 0"
        )
        assert dict(found.fetchall()) == errors.to_dict()
    assert (is_predicted == house_votes.is_yea).mean() > 0.85


def test_surprising_votes_are_each_members_least_likely(demo, house_votes):
    margins = house_votes.eval("intercept + slope * score") * np.where(house_votes.is_yea, 1, -1)
    rates = house_votes.off_axis_rate
    votes = house_votes.assign(margin=margins, probability=rates / 2 + (1 - rates) * expit(margins))
    votes = votes[votes.probability < 0.5].sort_values(["person_id", "margin", "rollnumber"])
    expected = votes.groupby("person_id").head(10)
    found = demo.sql(f"from surprising_votes where {HOUSE} order by person_id, surprise_rank").df()
    assert len(found) > 300
    assert found.rollnumber.tolist() == expected.rollnumber.tolist()
    assert found.position.tolist() == expected.position.tolist()
    np.testing.assert_allclose(found.probability, expected.probability)


def test_a_whole_chamber_as_a_slice_is_the_table_without_the_other_terms(demo):
    alone = demo.sql("from slice_ideal_points(110, 'house') order by icpsr").df()
    linked = demo.sql(f"from ideology_scores where {HOUSE} order by icpsr").df()[alone.columns]
    pd.testing.assert_series_equal(alone.dtypes, linked.dtypes)
    same = ["congress", "chamber", "icpsr", "name", "party_name", "scaled_votes", "skip_reason"]
    pd.testing.assert_frame_equal(alone[same], linked[same])
    truths = demo.sql(f"select icpsr, nokken_poole_dim1 from members where {HOUSE}").fetchall()
    truth = alone.icpsr.map(dict(truths))
    assert 0.85 < alone.score.corr(truth) < linked.score.corr(truth)
    assert linked.standard_error.mean() < alone.standard_error.mean()


@pytest.mark.parametrize(
    ("filters", "where"),
    [
        ("since := '2008-01-01'", "date >= '2008-01-01'"),
        ("vote_type := ['passage', 'amendment']", "vote_type in ('passage', 'amendment')"),
        ("rollnumbers := range(1, 61), robust := false", "rollnumber <= 60"),
    ],
)
def test_a_slice_is_the_estimator_on_just_its_votes(demo, filters, where):
    votes = demo.sql(f"""
        select icpsr, rollnumber, if(is_yea, 1, -1) as sign from slice_votes(110, 'House')
        semi join (from rollcalls where {HOUSE} and is_contested and {where}) using (rollnumber)
        where is_yea is not null
    """).df()
    matrix = votes.pivot(index="icpsr", columns="rollnumber", values="sign").fillna(0)
    whole = dict(demo.sql(f"select icpsr, score from ideology_scores where {HOUSE}").fetchall())
    signs, leanings = matrix.to_numpy(np.int8), matrix.index.map(whole).to_numpy(float)
    points = ideal_points(signs, leanings, "robust" not in filters, seed_of(demo))
    expected = member_table(signs, points)
    found = demo.sql(
        f"from slice_ideal_points(110, 'House', {filters}) where rank > 0 order by icpsr"
    ).df()
    assert found.icpsr.tolist() == matrix.index[expected.index].tolist()
    for column in ("score", "score_high", "off_axis_rate"):
        np.testing.assert_allclose(found[column], expected[column], atol=1e-3)


@pytest.mark.parametrize("party", [100, 200])
def test_a_slice_of_one_party_keeps_right_on_the_right(demo, party):
    [(members,)] = demo.sql(
        f"select list(icpsr) from members where congress = 85 and party_code = {party} "
        "and chamber = 'House'"
    ).fetchall()
    [(correlation, parties)] = demo.sql(f"""
        select corr(part.score, whole.score), count(distinct part.party_code)
        from slice_ideal_points(85, 'House', members := {members}) as part
        join ideology_scores as whole using (congress, chamber, icpsr)
    """).fetchall()
    assert correlation > 0
    assert parties == 1


def test_a_slice_over_several_congresses_has_one_scale_and_a_row_per_id(demo):
    found = demo.sql(
        "from slice_ideal_points(null, 'Senate', since := '2007-01-03', until := '2012-12-31')"
    ).df()
    assert found.congress.isna().all()
    assert found.icpsr.is_unique
    assert found.scaled_votes.max() > 250
    means = found.groupby("party_code").score.mean()
    assert means[100] < -0.5 < 0.5 < means[200]


def test_a_slice_too_small_to_scale_says_so(demo):
    assert demo.sql(
        "select distinct score, skip_reason "
        "from slice_ideal_points(110, 'House', rollnumbers := [1, 2])"
    ).fetchall() == [(None, "Fewer than 5 members cast 20 or more contested votes.")]
    assert not demo.sql("from slice_ideal_points(110, 'House', since := '2030-01-01')").fetchall()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("12, 'House'", "No votes are loaded"),
        ("110, 'House', robust := null", "expected true or false"),
        ("110, 'House', members := ['Nobody Atall']", "Nobody Atall"),
    ],
)
def test_a_wrong_argument_is_named(demo, arguments, message):
    with pytest.raises(duckdb.InvalidInputException, match=message):
        demo.sql(f"from slice_ideal_points({arguments})").fetchall()


def test_all_of_history_is_too_large_a_slice(corpus):
    with pytest.raises(duckdb.InvalidInputException, match="The limits are"):
        corpus.sql("from slice_ideal_points(null, 'Senate')").fetchall()


def test_every_real_chamber_is_scaled_the_way_round_that_voteview_has_it(corpus):
    correlations = corpus.sql("""
        select corr(score, nominate_dim1) as r
        from ideology_scores join members using (congress, chamber, icpsr)
        group by congress, chamber
    """).df()
    assert correlations.r.count() == 235
    assert correlations.r.median() > 0.9
    # In a one-party chamber the two scales can be unrelated, but none is a mirror image.
    assert correlations.r.min() > -0.3


def test_the_standard_model_in_sql_matches_pscl(corpus, real_data):
    expected = pd.read_csv(real_data / "expected/ideal_senate90.csv")
    found = corpus.sql("from slice_ideal_points(90, 'Senate', robust := false)").df()
    both = found.merge(expected, on="icpsr", suffixes=("", "_r"))
    assert len(both) == len(expected)
    assert both.score.corr(both["mean"]) >= 0.995
    assert (both.rank_low - both.rank_low_r).abs().mean() <= 1.5
    assert (both.rank_high - both.rank_high_r).abs().mean() <= 1.5


def test_voteviews_cutting_lines_are_kept_and_agree_with_ours(corpus, real_data):
    columns = ["nominate_mid_1", "nominate_mid_2", "nominate_spread_1", "nominate_spread_2"]
    given = pd.read_csv(real_data / "voteview/S110_rollcalls.csv.gz", index_col="rollnumber")
    given = given.query("nominate_spread_1 != 0 or nominate_spread_2 != 0")
    found = corpus.sql("from cutting_lines where congress = 110 and chamber = 'Senate'").df()
    found = found.set_index("rollnumber")
    np.testing.assert_allclose(found.dropna(subset=columns)[columns], given[columns])
    clean = found.query("error_reduction > 0.7")
    assert clean.cutpoint.corr(clean.nominate_mid_1, method="spearman") > 0.7
