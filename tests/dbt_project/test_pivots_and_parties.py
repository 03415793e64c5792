from fractions import Fraction
from math import ceil

import numpy as np
import pandas as pd
import pytest


def lineups(connection, congress, chamber, table, column):
    """Yield the ids and scores of those seated at each roll call, from left to right."""
    seats = connection.sql(f"""
        select icpsr, {column} as place, first_rollnumber, last_rollnumber
        from intermediate.int_seats as seats join {table} using (congress, chamber, icpsr)
        where congress = {congress} and chamber = '{chamber}' and not seats.is_delegate
        order by place
    """).df()
    for number in range(1, seats.last_rollnumber.max() + 1):
        yield seats[(seats.first_rollnumber <= number) & (number <= seats.last_rollnumber)]


def test_each_role_is_someones_and_only_the_senate_has_a_filibuster(demo):
    assert demo.sql("""
        select chamber, role, count(*), bool_and(abs(total - 1) < 1e-9)
        from (select congress, chamber, role, sum(probability) as total from pivots group by all)
        group by all order by all
    """).fetchall() == [
        ("House", "median", 40, True),
        ("House", "veto", 40, True),
        ("Senate", "filibuster", 40, True),
        ("Senate", "median", 40, True),
        ("Senate", "veto", 40, True),
    ]


def test_pivots_stand_where_the_rule_and_the_presidents_party_put_them(demo):
    found = demo.sql("""
        with placed as (
            select *, (rank - 0.5) / count(*) over (partition by congress, chamber) as place
            from ideology_scores where rank > 0
        )
        select congress, role, party_code = 100 as is_left, place
        from (
            select congress, role, weighted_avg(place, probability) as place
            from pivots join placed using (congress, chamber, icpsr)
            where chamber = 'Senate' group by all
        )
        join presidents using (congress) where is_main_president
    """).df()
    from_president = found.place.where(found.is_left, 1 - found.place)
    means = from_president.groupby([found.role, found.congress >= 94]).mean()
    assert set(found.is_left) == {True, False}
    # Of 40 senators: the 20th, the 27th before 1975 and the 24th since, and the 14th.
    expected = [26.5, 23.5, 19.5, 19.5, 13.5, 13.5]
    np.testing.assert_allclose(means * 40, expected, atol=0.7)


@pytest.mark.parametrize(
    ("congress", "chamber", "cloture"),
    [(90, "Senate", "2/3"), (111, "Senate", "3/5"), (115, "Senate", "3/5"), (105, "House", "1/2")],
)
def test_the_gridlock_interval_by_counting_heads_at_every_roll_call(
    demo, congress, chamber, cloture
):
    [(party,)] = demo.sql(
        f"select party_code from presidents where congress = {congress} and is_main_president"
    ).fetchall()
    ends = []
    for seated in lineups(demo, congress, chamber, "members", "nominate_dim1"):
        line = seated.place.tolist()[:: 1 if party == 100 else -1]
        veto = line[-ceil(Fraction(2, 3) * len(line))]
        far = line[ceil(Fraction(cloture) * len(line)) - 1]
        ends.append(sorted([veto, far if chamber == "Senate" else np.median(line)]))
    left, right = np.mean(ends, axis=0)
    found = demo.sql(
        "select left_end, right_end, width from gridlock_intervals "
        f"where congress = {congress} and chamber = '{chamber}'"
    )
    assert found.fetchall() == [pytest.approx((left, right, right - left))]


def test_party_positions_summarize_the_members(demo):
    members = demo.sql("""
        select members.party_code, score, nominate_dim1, participation
        from members
        left join ideology_scores using (congress, chamber, icpsr)
        left join member_scores using (congress, chamber, icpsr)
        where congress = 99 and chamber = 'House' and not is_delegate
    """).df()
    left, right = (members[members.party_code == code] for code in (100, 200))
    regular_left, regular_right = (side.score[side.participation >= 0.5] for side in (left, right))
    found = demo.sql("""
        select members, score_mean, score_median, score_spread, nominate_mean, overlap
        from party_positions where congress = 99 and chamber = 'House' and party_code in (100, 200)
        order by party_code
    """).fetchall()
    overlaps = (regular_left > regular_right.min()), (regular_right < regular_left.max())
    assert overlaps[0].any()
    assert found == [
        pytest.approx(
            (
                len(side),
                *side.score.agg(["mean", "median", "std"]),
                side.nominate_dim1.mean(),
                overlap.mean(),
            )
        )
        for side, overlap in zip((left, right), overlaps, strict=True)
    ]


def test_a_partys_movement_splits_as_by_hand_through_the_realignment(demo):
    before, after = (
        demo.sql(f"""
            select person_id, avg(nokken_poole_dim1) as score from members
            where congress = {congress} and chamber = 'House' and party_code = 100
                and not is_delegate
            group by all
        """)
        .df()
        .set_index("person_id")
        .score
        for congress in (98, 99)
    )
    changes = (after - before).dropna()
    [found] = demo.sql("""
        select continuing_members, movement, adaptation, replacement, departures, arrivals,
            adaptation_error
        from studies.party_movement where congress = 99 and chamber = 'House' and party_code = 100
    """).fetchall()
    movement = after.mean() - before.mean()
    departures = before[changes.index].mean() - before.mean()
    arrivals = after.mean() - after[changes.index].mean()
    assert found[-1] == pytest.approx(changes.sem())
    assert found[:-1] == pytest.approx(
        (len(changes), movement, changes.mean(), movement - changes.mean(), departures, arrivals)
    )
    # The Southerners who leave were the party's right wing.
    assert departures < 0


def test_no_movement_is_read_across_voteviews_re_estimation(corpus):
    assert corpus.sql("""
        select distinct congress, chamber from studies.party_movement
        where movement is null or adaptation is null order by all
    """).fetchall() == [(115, "House"), (115, "Senate")]


def test_party_means_match_voteviews_own_table(corpus, real_data):
    published = pd.read_csv(real_data / "published/voteview_polarization_data.csv")
    found = corpus.sql("""
        select congress, chamber, max(nominate_mean) - min(nominate_mean) as gap
        from party_positions where party_code in (100, 200) group by all
    """).df()
    both = found.merge(published)
    assert len(both) == 146
    np.testing.assert_allclose(both.gap, both["party.mean.diff.d1"], atol=0.01, rtol=0)


def test_the_filibuster_pivot_follows_rule_xxii(corpus):
    assert corpus.sql("""
        select share, min(congress), max(congress) from pivots
        where role = 'filibuster' group by all order by all
    """).fetchall() == [("2/3", 65, 93), ("3/5", 94, 118)]
    assert corpus.sql(
        "select count(*) from meta.skipped where analysis = 'pivots' and reason like '%cloture%'"
    ).fetchall() == [(64,)]


def test_cloture_counted_all_senators_from_1949_to_1959_and_since_1975(demo):
    for table in ("pivots", "gridlock_intervals"):
        bases = demo.sql(f"select congress, cloture_base from {table} where cloture_base > ''")
        assert dict(bases.fetchall()) == {
            congress: "those voting" if congress == 80 or 86 <= congress <= 93 else "all senators"
            for congress in range(80, 120)
        }


def test_both_chambers_together_block_whatever_either_blocks(demo):
    found = demo.sql("from gridlock_intervals order by congress, chamber").df()
    house, senate = (found[start::2].set_index("congress") for start in (0, 1))
    left, right = (
        np.minimum(house.left_end, senate.left_end),
        np.maximum(house.right_end, senate.right_end),
    )
    for rows in (house, senate):
        np.testing.assert_allclose(rows.bicameral_left_end, left)
        np.testing.assert_allclose(rows.bicameral_width, right - left)
    assert (right - left > np.maximum(house.width, senate.width) + 0.001).any()


def test_a_partys_movement_on_the_common_scale_by_hand(demo):
    draws = demo.sql("""
        select congress, draw, scores.person_id, draws.common_score, scores.common_score as estimate
        from (from ideology_draws(98, 'House') union all from ideology_draws(99, 'House')) as draws
        join ideology_scores as scores using (congress, chamber, icpsr)
        where party_code = 100
    """).df()
    expected = {}
    for column, suffix, summary in (("estimate", "", "mean"), ("common_score", "_error", "std")):
        places = draws.pivot(index=["draw", "person_id"], columns="congress", values=column)
        means, changes = places.groupby("draw").mean(), places[99] - places[98]
        expected[f"common_movement{suffix}"] = (means[99] - means[98]).agg(summary)
        expected[f"common_adaptation{suffix}"] = changes.groupby("draw").mean().agg(summary)
    found = demo.sql(
        "from studies.party_movement where congress = 99 and chamber = 'House' and party_code = 100"
    ).df()
    for name, value in expected.items():
        # The table's errors rest on a fifth of the draws.
        assert found[name].item() == pytest.approx(value, rel=0.25 * ("error" in name), abs=1e-5)
