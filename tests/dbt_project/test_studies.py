"""The studies' tables against the papers' figures, and against recomputing them from the votes."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import linregress

# Waugh et al.'s table 1: modularity and its square with their standard errors, and observations.
TABLE_1 = [
    ("House", "modularity", (57.358, 23.47), (-123.153, 60.84), 108),
    ("Senate", "modularity", (49.932, 26.7), (-150.818, 80.47), 108),
    ("House", "modularity_since_46", (98.731, 39.28), (-213.359, 97.54), 63),
    ("Senate", "modularity_since_46", (8.434, 36.11), (-23.639, 105.72), 63),
]


def fitted(connection, schema, study, model, chamber="House"):
    query = f"from {schema}.coefficients where study = ? and model = ? and chamber = ?"
    return connection.execute(query, [study, model, chamber]).df().set_index("term")


@pytest.mark.parametrize(("chamber", "model", "linear", "square", "observations"), TABLE_1)
def test_table_1_is_within_half_a_standard_error(
    corpus, chamber, model, linear, square, observations
):
    fit = fitted(corpus, "replication", "majority_switch", model, chamber)
    assert set(fit.observations) == {observations}
    for term, (estimate, error) in {
        "max_modularity": linear,
        "max_modularity_squared": square,
    }.items():
        assert fit.estimate[term] == pytest.approx(estimate, abs=error / 2)
        assert fit.std_error[term] == pytest.approx(error, rel=0.02)


def test_all_eight_models_are_fitted_for_each_method_and_chamber(corpus):
    counts = corpus.execute("""
        select count(distinct model) filter (where skip_reason is null)
        from intermediate.int_coefficients where study = 'majority_switch' group by method, chamber
    """).fetchall()
    assert counts == [(8,)] * 4


@pytest.mark.parametrize(("chamber", "printed"), [("House", -0.045), ("Senate", -0.066)])
def test_modularity_is_lower_with_three_communities_as_printed(corpus, chamber, printed):
    fit = fitted(corpus, "replication", "community_count", "one_tailed_t_test", chamber).iloc[0]
    assert fit.estimate == pytest.approx(printed, abs=0.002)
    assert fit.p_value < 0.0001
    assert fit.observations == 109


def test_switches_follow_history_by_default_and_the_print_in_the_replication(corpus):
    outcomes = corpus.execute("""
        select method, congress, is_next_switch from intermediate.int_congress_series
        where chamber = 'Senate' and congress in (63, 109, 118) order by all
    """).fetchall()
    assert outcomes == [
        ("default", 63, False),
        ("default", 109, True),
        ("default", 118, True),
        ("replication", 63, True),
        ("replication", 109, None),
    ]


def test_switches_peak_at_medium_modularity_as_in_figure_3(corpus):
    for _, curve in corpus.table("replication.switch_curves").df().groupby("chamber"):
        smooth = curve.sort_values("max_modularity").smooth.to_numpy()
        assert 33 < smooth.argmax() < 67


@pytest.mark.parametrize(
    ("model", "term", "sign", "is_significant"),
    [
        ("h1_1_same_party", "congress", 1, True),
        ("h1_2_cross_party", "congress", -1, True),
        ("h2_1_majority_pairs", "seat_advantage", -1, True),
        ("h2_1_minority_pairs", "seat_advantage", -1, True),
        ("h2_2_cross_party", "seat_advantage", 1, False),
    ],
)
def test_sinclairs_slopes_have_the_reported_sign_and_significance(
    corpus, model, term, sign, is_significant
):
    slope = fitted(corpus, "replication", "sinclair_90_110", model).loc[term]
    assert (np.sign(slope.estimate), slope.p_value < 0.05) == (sign, is_significant)
    assert slope.observations == 21


@pytest.mark.parametrize(
    ("model", "term", "expected", "tolerance"),
    [
        ("h1_1_same_party", "congress", 0.0088, 0.00005),
        ("h3_1_same_party", "is_republican_majority", 0.083, 0.001),
        ("h3_1_same_party_with_trend", "is_republican_majority", 0.005, 0.001),
        ("h2_1_majority_pairs_with_trend", "seat_advantage", -0.18, 0.01),
        ("h2_2_cross_party", "seat_advantage", 0.40, 0.01),
    ],
)
def test_sinclairs_slopes_match_a_separate_computation(corpus, model, term, expected, tolerance):
    fit = fitted(corpus, "replication", "sinclair_90_110", model)
    assert fit.estimate[term] == pytest.approx(expected, abs=tolerance)


def test_slopes_on_the_share_of_all_who_served_match_a_separate_computation(corpus):
    slopes = corpus.execute("""
        with shares as (
            select congress, chamber, avg((party_code = majority_party_code)::integer) as share
            from members join chambers using (congress, chamber) where not is_delegate group by all
        )
        select regr_slope(majority_pairs, share), regr_slope(minority_pairs, share)
        from replication.party_agreement join shares using (congress, chamber)
    """).fetchone()
    assert slopes == pytest.approx((-0.88, -0.67), abs=0.01)


def test_slopes_on_the_historians_seats_match_a_separate_computation(corpus, real_data):
    seats = pd.read_csv(real_data / "published/party_divisions_80_119.csv")
    houses = corpus.table("replication.party_agreement").df().merge(seats)
    share = houses[["house_d", "house_r"]].max(axis=1) / 435
    slopes = [
        linregress(share, houses[pairs]).slope for pairs in ("majority_pairs", "minority_pairs")
    ]
    assert slopes == pytest.approx([-0.88, -0.66], abs=0.01)


@pytest.mark.parametrize(("name", "newest"), [("demo", 119), ("corpus", 118)])
def test_the_default_runs_to_the_newest_congress(request, name, newest):
    built = request.getfixturevalue(name)
    series = built.execute("from party_agreement where chamber = 'Senate' and congress >= 90").df()
    line = linregress(series.congress, series.cross_party)
    fit = fitted(built, "studies", "sinclair_since_90", "h1_2_cross_party", "Senate")
    assert tuple(fit.loc["congress", ["estimate", "std_error", "observations"]]) == pytest.approx(
        (line.slope, line.stderr, newest - 89)
    )


def test_the_replicated_trend_is_that_of_the_replicated_houses(demo):
    houses = demo.sql("from replication.party_agreement").df()
    assert (list(houses.congress), set(houses.chamber)) == (list(range(90, 111)), {"House"})
    line = linregress(houses.congress, houses.same_party)
    fit = fitted(demo, "replication", "sinclair_90_110", "h1_1_same_party")
    assert fit.estimate["congress"] == pytest.approx(line.slope)


def test_the_switch_model_solves_the_likelihood_of_the_next_majority(demo):
    series = demo.sql("""
        select 1 as intercept, max_modularity, max_modularity ** 2 as max_modularity_squared,
            is_majority_switch, community_count > 2 as has_three_communities,
            lead(is_majority_switch) over (order by congress) as switched
        from polarization join chambers using (congress, chamber)
        where chamber = 'House' qualify switched is not null and is_majority_switch is not null
    """).df()
    fit = fitted(demo, "studies", "majority_switch", "modularity")
    design = series[fit.index].to_numpy(float)
    residuals = series.switched.to_numpy(float) - expit(design @ fit.estimate)
    assert set(fit.observations) == {len(series)}
    assert residuals @ design == pytest.approx([0] * 5, abs=1e-6)


def pairs_from_votes(connection, congress):
    """Every ordered pair of senators with its agreement over all roll calls, from `votes` alone."""
    return connection.execute(
        """
        with sides as (
            select icpsr, rollnumber, cast_code <= 3 as is_yea, caucus_party_code as party
            from votes join intermediate.int_caucuses using (congress, chamber, icpsr)
            where congress = ? and chamber = 'Senate' and cast_code between 1 and 6
        )
        select a.icpsr, b.icpsr as partner, a.party, a.party = b.party as is_same,
            sum((a.is_yea = b.is_yea)::integer) as agreed, count(*) as shared,
            agreed / shared as rate
        from sides as a join sides as b using (rollnumber) where a.icpsr <> b.icpsr group by all
        """,
        [congress],
    ).df()


@pytest.mark.parametrize("name", ["demo", "corpus"])
def test_party_and_member_agreement_equal_those_counted_from_the_votes(request, name):
    # The real 107th has a switcher, replacements and an independent who joined no caucus.
    built = request.getfixturevalue(name)
    pairs = pairs_from_votes(built, 107)
    same, cross = pairs[pairs.is_same], pairs[~pairs.is_same]
    where = "where congress = 107 and chamber = 'Senate'"
    sides = built.execute(f"select majority_party_code, minority_party_code from chambers {where}")
    majority, minority = sides.fetchone()
    columns = "same_party, cross_party, majority_pairs, minority_pairs"
    assert built.execute(
        f"select {columns} from party_agreement {where}"
    ).fetchone() == pytest.approx(
        (
            same.rate.mean(),
            cross.rate.mean(),
            *same.groupby("party").rate.mean()[[majority, minority]],
        )
    )

    members = built.execute(f"from intermediate.int_member_agreement {where} order by icpsr").df()
    expected = pd.concat(
        [rows.groupby("icpsr").rate.mean() for rows in (pairs, same, cross)], axis=1
    )
    assert members.filter(like="agreement").to_numpy() == pytest.approx(
        expected.to_numpy(), nan_ok=True
    )

    bins = built.execute(f"""
        from agreement_distributions {where} and rollcall_set = 'all' and pair_type = 'cross_party'
        order by bin_low
    """).df()
    counts, _ = np.histogram(50 * cross.agreed / cross.shared, range(51))
    assert list(2 * bins.pairs) == list(counts)
    assert bins.density.sum() * 0.02 == pytest.approx(1)


def test_contested_agreement_averages_the_published_pairs(demo):
    gap = demo.execute("""
        with expected as (
            select agreement.congress, agreement.chamber, avg(contested_agreement) as mean
            from agreement
            join intermediate.int_caucuses as a using (congress, chamber)
            join intermediate.int_caucuses as b using (congress, chamber)
            where a.icpsr = icpsr_a and b.icpsr = icpsr_b and congress = 100
                and (a.caucus_party_code <> b.caucus_party_code or a.caucus_party_code = 328)
            group by all
        )
        select max(abs(mean - contested_cross_party))
        from expected join party_agreement using (congress, chamber)
    """).fetchone()[0]
    assert gap < 1e-9


def test_every_chamber_has_a_pair_study_that_finds_the_planted_parties(demo):
    chambers, found = demo.execute("""
        select count(*), count_if(estimate > 0 and p_value < 0.05)
        from party_agreement
        left join (from studies.coefficients where study = 'pair_agreement' and term = 'same_party')
            using (congress, chamber)
    """).fetchone()
    assert found == chambers > 0


def test_the_printed_switches_are_not_applied_to_a_simulated_legislature(demo):
    compared, differing = demo.execute("""
        select count(*), count_if(series.is_majority_switch <> chambers.is_majority_switch)
        from intermediate.int_congress_series as series join chambers using (congress, chamber)
        where method = 'replication'
    """).fetchone()
    assert (compared > 0, differing) == (True, 0)


def test_a_model_has_numbers_or_a_reason_and_never_both(demo):
    rows = demo.table("intermediate.int_coefficients").df()
    assert rows.estimate.notna().equals(rows.skip_reason.isna())
    for _, model in rows.groupby(["method", "study", "model", "chamber"]):
        assert len(model) == 1 or model.skip_reason.isna().all()
