"""voting_shifts and party_spells: one person's voting, before and after."""

import pytest

SPECTER, ALEXANDER, SINEMA = "S000709", "A000361", "S001191"


def spells_of(connection, person_id):
    query = f"from party_spells where person_id = '{person_id}' order by spell"
    return connection.sql(query).df().itertuples()


def test_the_simulators_switchers_are_found_near_the_day(demo):
    found = demo.sql("""
        select spells.first_rollnumber, shifts.* from party_spells as spells
        left join voting_shifts as shifts
            on shifts.person_id = spells.person_id and shifts.congress = spells.first_congress
        where date_source = 'rollcall'
    """).df()
    assert len(found) >= 3
    assert ((found.rollnumber - found.first_rollnumber).abs() <= 12).all()
    assert (found.loyalty_before - found.loyalty_after > 0.3).all()
    assert ((found.party_loyalty_before - found.party_loyalty_after).abs() < 0.15).all()
    assert found.date.between(found.earliest_date, found.latest_date).all()


def test_few_simulated_chambers_raise_a_false_alarm(demo):
    [(alarms, chambers)] = demo.sql("""
        select count(distinct (congress, chamber)), (select count(*) from polarization)
        from voting_shifts where not is_switcher
    """).fetchall()
    assert alarms <= 0.05 * chambers


def test_windows_hold_the_same_number_of_votes_nearest_to_the_change(demo):
    changes = demo.sql("from party_spells where window_votes >= 10").df()
    assert set(changes.date_source) >= {"rollcall", "congress"}
    for change in changes.groupby("date_source").head(3).itertuples():
        votes = demo.sql(f"""
            select
                (congress, rollnumber) >= ({change.first_congress}, {change.first_rollnumber})
                    as is_after,
                (position = 'yea') = (tallies.yeas > tallies.nays) as is_with,
                greatest(tallies.yeas, tallies.nays) as loyal, tallies.yeas + tallies.nays as voted
            from votes join members using (congress, chamber, icpsr)
            join rollcalls using (congress, chamber, rollnumber)
            join party_tallies as tallies using (congress, chamber, rollnumber)
            where person_id = '{change.person_id}' and chamber = '{change.first_chamber}'
                and tallies.party_code = {change.party_code} and rollcalls.is_party_unity
                and position in ('yea', 'nay') and not is_tactical
                and congress between {change.first_congress}
                    - {1 if change.date_source == "rollcall" else 2} and {change.first_congress} + 1
            order by congress, rollnumber
        """).df()
        size = min(200, votes.is_after.sum(), (~votes.is_after).sum())
        before, after = votes[~votes.is_after].tail(size), votes[votes.is_after].head(size)
        assert change.window_votes == size
        assert change.new_party_support_before == pytest.approx(before.is_with.mean())
        assert change.new_party_support_after == pytest.approx(after.is_with.mean())
        assert change.old_party_support_after == pytest.approx(1 - after.is_with.mean())
        assert change.new_party_unity_after == pytest.approx(after.loyal.sum() / after.voted.sum())


@pytest.mark.parametrize(
    ("person_id", "congress", "party", "dates"),
    [
        (SPECTER, 111, "Republican", ("2009-03-20", "2009-06-21")),
        (ALEXANDER, 108, "Democrat", ("2004-07-01", "2004-09-30")),
    ],
)
def test_known_switches_show_in_the_votes(corpus, person_id, congress, party, dates):
    query = f"from voting_shifts where person_id = '{person_id}' and congress = {congress}"
    [shift] = corpus.sql(query).df().itertuples()
    assert dates[0] <= str(shift.date.date()) <= dates[1]
    assert shift.caucus_party == party
    assert shift.loyalty_before > 0.5 > 0.1 > shift.loyalty_after


def test_a_new_id_dates_a_change(corpus):
    first, second = spells_of(corpus, SPECTER)
    assert (first.party_name, first.first_congress, first.last_congress) == ("Republican", 97, 111)
    assert (second.previous_party, second.party_name) == ("Republican", "Democrat")
    assert (str(second.first_vote_date.date()), second.date_source) == ("2009-04-30", "rollcall")
    assert second.old_party_support_before > 0.4 > 0.1 > second.old_party_support_after


def test_the_votes_date_a_change_that_the_labels_put_in_the_next_congress(corpus):
    # He changed party on 6 August 2004, during the recess.
    first, second = spells_of(corpus, ALEXANDER)
    assert (first.last_congress, second.first_congress, second.date_source) == (108, 108, "votes")
    assert "2004-07-01" < str(first.last_vote_date.date()) <= str(second.first_vote_date.date())
    assert str(second.first_vote_date.date()) < "2004-09-30"


def test_sinemas_support_for_the_democrats_fell_when_she_left_them(corpus):
    _, second = spells_of(corpus, SINEMA)
    assert second.window_votes == 200
    assert second.old_party_support_before > second.old_party_support_after


def test_spells_are_scored_within_one_vintage(corpus):
    # Sinema sat in the House before Voteview's scores were estimated anew, and then in the Senate.
    [(senate,)] = corpus.sql(f"""
        select avg(nokken_poole_dim1) from members
        where person_id = '{SINEMA}' and congress < 118 and (chamber, score_vintage) = (
            select (chamber, score_vintage) from members
            where person_id = '{SINEMA}' and congress = 118
        )
    """).fetchall()
    first, _ = spells_of(corpus, SINEMA)
    assert first.nokken_poole_dim1 == pytest.approx(senate, nan_ok=True)
