"""closest_allies and closest_opponents, which neither an era nor an absence may decide."""

import numpy as np
import pandas as pd
import pytest


def places(demo, person_id, congress, chamber):
    """Each regular colleague's percentile of agreement with the person, from the votes."""
    votes = demo.sql(f"""
        select person_id, party_code, rollnumber, if(position = 'yea', 1, -1) as side
        from votes join members using (congress, chamber, icpsr)
        join rollcalls using (congress, chamber, rollnumber)
        where congress = {congress} and chamber = '{chamber}'
            and is_contested and position in ('yea', 'nay') and not is_delegate
    """).df()
    sides = votes.pivot(index="person_id", columns="rollnumber", values="side")
    lines = np.sign(votes.groupby(["party_code", "rollnumber"]).side.sum().unstack())
    party = votes.groupby("person_id").party_code.agg(lambda codes: codes.mode()[0])
    own = sides.loc[person_id]
    theirs, line = sides * own, lines.replace(0, np.nan).loc[party].set_axis(party.index) * own
    adjustment = line.mean(axis=1) - line.where(theirs.notna()).mean(axis=1)
    sway = (theirs.where(line == 1).mean(axis=1) - theirs.where(line != 1).mean(axis=1)) / 2
    adjustment *= sway.fillna(0)
    is_placed = (sides.notna().mean(axis=1) >= 0.5) & (theirs.count(axis=1) >= own.count() / 4)
    ranks = (theirs.mean(axis=1) + adjustment)[is_placed].drop(person_id).round(9).rank()
    return pd.DataFrame(
        {"place": 100 * (ranks - 1) / (len(ranks) - 1), "weight": own.notna().mean()}
    )


def test_closeness_averages_a_colleagues_place_in_each_congress(demo):
    [(person_id, terms)] = demo.sql("""
        select person_id, list((congress, chamber)) from member_rankings
        where person_id not in (select person_id from party_spells)
            and person_id in (select person_id from members group by all having count(*) = 4)
        group by all having count(*) = 4
        order by 1 limit 1
    """).fetchall()
    rows = pd.concat(places(demo, person_id, *term) for term in terms)
    sums = rows.assign(place=rows.place * rows.weight).groupby("person_id").sum()
    expected = (sums.place + 12.5) / (sums.weight + 0.25)
    for macro, sign in (("closest_allies", -1), ("closest_opponents", 1)):
        found = demo.sql(f"from {macro}('{person_id}', top := 1000)").df().set_index("person_id")
        assert found.closeness.to_dict() == pytest.approx(expected.to_dict())
        assert (sign * found.closeness).is_monotonic_increasing


@pytest.mark.parametrize("macro", ["closest_allies", "closest_opponents"])
def test_a_long_careers_closest_colleagues_come_from_all_of_it(corpus, macro):
    # Senators whose careers ran from the 1980s or earlier into the polarized 2010s.
    careers = corpus.sql("""
        select person_id, min(congress), max(congress) from member_rankings where chamber = 'Senate'
        group by all having min(congress) <= 100 and max(congress) >= 113
    """).fetchall()
    lateness = [
        ((first + last) / 2 - start) / (end - start)
        for person_id, start, end in careers
        for first, last in corpus.sql(f"""
            select first_congress, last_congress
            from {macro}('{person_id}', chamber := 'Senate', top := 5)
        """).fetchall()
    ]
    assert len(lateness) >= 40
    assert 0.35 < np.mean(lateness) < 0.65


def test_leaving_early_does_not_make_anyone_the_other_partys_chief_opponent(corpus):
    # Conyers left House 115 before most of its bipartisan votes.
    opponents = [
        corpus.sql(f"from closest_opponents('{person_id}', 115)").df().person_id[0]
        for [person_id] in corpus.sql("""
            select person_id from member_rankings
            where congress = 115 and chamber = 'House' and party_name = 'Republican'
            order by 1 limit 20
        """).fetchall()
    ]
    assert opponents.count("C000714") <= 2
