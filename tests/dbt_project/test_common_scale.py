"""The common scale as it is published: scores, fits, draws, profiles and the setting `left`."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import warehouse
from tests.running import rollcall
from tests.udfs.scaling import real_histories

SENATE = "congress = 110 and chamber = 'Senate'"


@pytest.fixture(scope="module")
def two_chambers(tmp_path_factory):
    """A made-up term of two chambers, whose votes alone put the party named Left on the right."""
    folder = tmp_path_factory.mktemp("two_chambers")
    shutil.copy(Path(__file__).with_name("sign_of_scale.csv"), folder / "votes.csv")
    votes = pd.read_csv(folder / "votes.csv")
    upper = votes.assign(chamber="Upper", member=votes.member + " the Elder")
    pd.concat([votes.assign(chamber="Lower"), upper]).to_csv(folder / "votes.csv", index=False)
    path = folder / "test.duckdb"
    rollcall("build", folder / "votes.csv", "--legislature=Test", "--set=left=Left", warehouse=path)
    return path


def test_the_named_party_is_on_the_left(two_chambers):
    with warehouse.connect(two_chambers) as connection:
        assert (
            connection.sql("""
            select party_name, sign(avg(score)), direction
            from ideology_scores join ideology_fits using (congress, chamber)
            where party_name <> 'Centre' group by party_name, chamber, direction order by all
        """).fetchall()
            == [("Left", -1, "setting")] * 2 + [("Right", 1, "setting")] * 2
        )


def test_chambers_that_nobody_ties_do_not_look_comparable(two_chambers):
    with warehouse.connect(two_chambers) as connection:
        assert connection.sql("""
            select scale_id, other_chamber_members, is_tied_to_other_chamber, common_mean
            from ideology_fits order by chamber
        """).fetchall() == [(1, 0, False, None), (2, 0, False, None)]
        for table in ("ideology_scores", "ideology_draws(null, null)"):
            counts = f"select count(score) = count(*), count(common_score) from {table}"
            assert connection.sql(counts).fetchall() == [(True, 0)]
        skipped = "select count(*) from meta.skipped where analysis like '%common_score'"
        assert connection.sql(skipped).fetchall() == [(2,)]
        [(shown, own)] = connection.sql("""
            select ideology, score
            from member_profile('Alder the Elder') join ideology_scores using (name)
        """).fetchall()
        assert shown == pytest.approx(own)


def test_a_left_that_fits_nobody_is_refused_with_the_parties(two_chambers, tmp_path):
    path = shutil.copy(two_chambers, tmp_path / "test.duckdb")
    output = rollcall("build", "--set=left=O'Whig", warehouse=path, succeeds=False)
    assert "left=o'whig fits no party and no member. The largest parties are Centre, Left" in output
    assert "Traceback" not in output


def test_the_simulated_history_is_recovered_on_one_scale(demo):
    # The simulation writes each member's true point as their Nokken-Poole score.
    [(common, scales)] = demo.sql("""
        select corr(common_score, nokken_poole_dim1), count(distinct scale_id)
        from ideology_scores join members using (congress, chamber, icpsr) where score is not null
    """).fetchall()
    assert common > 0.93
    assert scales == 1


def test_a_common_score_is_the_score_in_another_unit_and_a_change_is_a_difference(demo):
    [(errors,)] = demo.sql("""
        select max(abs(common_mean + common_spread * score - common_score))
        from ideology_scores join ideology_fits using (congress, chamber)
    """).fetchall()
    assert errors < 1e-9
    scores = demo.sql("""
        from ideology_scores where score is not null
        window career as (partition by person_id)
        qualify count(*) over career = count(distinct congress) over career
        order by congress
    """).df()
    np.testing.assert_allclose(
        scores.common_change, scores.groupby("person_id").common_score.diff()
    )


def test_the_intervals_are_the_quantiles_of_the_draws(demo):
    draws = demo.sql(
        "from ideology_draws(109, 'senate') union all from ideology_draws(110, 'Senate')"
    )
    draws = draws.df().set_index(["congress", "icpsr", "draw"])
    draws, before = draws.loc[110].copy(), draws.loc[109]
    draws["rank"] = draws.groupby("draw").score.rank()
    draws["common_change"] = draws.common_score - before.common_score
    scores = demo.sql(f"from ideology_scores where {SENATE} and rank > 0").df().set_index("icpsr")
    assert len(draws) == 500 * len(scores)
    for name, step in {
        "score": 2e-3,
        "common_score": 2e-3,
        "common_change": 4e-3,
        "rank": 1,
    }.items():
        for end, share in (("low", 0.025), ("high", 0.975)):
            limits = draws[name].dropna().groupby("icpsr").quantile(share, "nearest")
            assert len(limits) > 20
            np.testing.assert_allclose(limits, scores[f"{name}_{end}"][limits.index], atol=step)


def test_the_ties_of_a_chamber_by_counting_people(demo):
    people = demo.sql(
        "select congress, chamber, person_id from ideology_scores where rank > 0"
    ).df()
    own, before, house = (
        set(people.query(where).person_id)
        for where in (
            "congress == 110 and chamber == 'Senate'",
            "congress == 109 and chamber == 'Senate'",
            "chamber == 'House'",
        )
    )
    assert demo.sql(f"""
        select scaled_members, returning_members, other_chamber_members, is_tied_to_previous
        from ideology_fits where {SENATE}
    """).fetchall() == [(len(own), len(own & before), len(own & house), True)]
    [(errors,)] = demo.sql(f"""
        select sum(classification_errors) / sum(scaled_votes) from ideology_scores where {SENATE}
    """).fetchall()
    found = demo.sql(f"select correct_classification from ideology_fits where {SENATE}")
    assert found.fetchall() == [(pytest.approx(1 - errors),)]


def test_a_switcher_is_one_person_in_pivots_surprises_and_a_profile(demo):
    switchers = demo.sql("""
        select congress, chamber, person_id, weighted_avg(common_score, scaled_votes)
        from ideology_scores where rank > 0 group by all having count(*) > 1 order by all
    """).fetchall()
    assert switchers
    for congress, chamber, person, mean in switchers[:3]:
        where = f"congress = {congress} and chamber = '{chamber}'"
        profile = demo.sql(f"select ideology from member_profile('{person}') where {where}")
        assert profile.fetchall() == [(pytest.approx(mean),)]
        [(ranks,)] = demo.sql(f"""
            select list(surprise_rank order by surprise_rank) from surprising_votes
            where {where} and person_id = '{person}'
        """).fetchall()
        assert ranks == list(range(1, len(ranks) + 1))
    assert not demo.sql(
        "select 1 from pivots group by congress, chamber, role, person_id having count(*) > 1"
    ).fetchall()


def test_congress_since_1947_is_steady_and_follows_dw_nominate(corpus):
    scores = corpus.sql("""
        select congress as term, chamber as house, chamber || congress as chamber,
            ideology_scores.person_id as person, ideology_scores.party_code, score, common_score,
            nominate_dim1, nokken_poole_dim1 as published
        from ideology_scores join members using (congress, chamber, icpsr)
        where congress >= 80 and rank > 0
    """).df()
    assert real_histories.against_published(scores)["moving_30_percentiles"] <= 0.003
    assert real_histories.party_gap_correlations(scores).min() >= 0.9


def test_no_real_score_reaches_far_past_those_whom_its_rank_might_pass(corpus):
    # Bush's interval in House 117 once crossed her whole party, while her rank stayed under 15.
    [(crossed,)] = corpus.sql("""
        select max((
            select count(*) from ideology_scores as other
            where other.congress = own.congress and other.chamber = own.chamber
                and other.score_high < own.score_high
        ) - rank_high)
        from ideology_scores as own where congress >= 110 and chamber = 'House' and rank <= 10
    """).fetchall()
    assert crossed <= 44  # A tenth of the House.


def test_a_career_says_where_the_line_of_division_changed(corpus):
    # In the one-party years the Senate divided anew in each Congress.
    assert corpus.sql("""
        select list(congress order by congress) from member_profile('Benjamin Ruggles')
        where ideology_note = 'the line of division changed'
    """).fetchall() == [([16, 17, 18, 19],)]
    assert not corpus.sql("from ideology_fits where is_realigned and congress > 35").fetchall()
