"""Votes that are not what they seem: tactical, announced, for Speaker, or not loaded."""

import duckdb
import pytest

# Model-labelled. The rule is not told who they are.
MAJORITY_LEADERS = {
    "Trent Lott": [106],
    "Tom Daschle": [107],
    "Bill Frist": [108, 109],
    "Harry Reid": [110, 111, 112, 113],
    "Mitch McConnell": [114, 115, 116],
    "Chuck Schumer": [117, 118],
}


def test_only_majority_leaders_are_found_to_vote_tactically(corpus):
    found = corpus.sql("""
        select name, list(distinct congress order by congress)
        from votes join members using (congress, chamber, icpsr)
        where is_tactical group by all
    """).fetchall()
    assert dict(found) == MAJORITY_LEADERS


def test_a_leaders_switches_are_no_defections_but_other_dissents_are(corpus):
    schumer = "congress = 118 and chamber = 'Senate' and icpsr = 14858"
    assert corpus.sql(f"""
        select (select count(*) from votes where {schumer} and is_tactical),
            (select count(*) from party_defections where {schumer} and is_party_unity)
    """).fetchall() == [(10, 3)]
    # Cloture on the bill to protect IVF.
    assert corpus.sql("""
        select name, is_defection, is_tactical from vote_breakdown(118, 'Senate', 549)
        where is_defection or is_tactical
    """).fetchall() == [
        ("Lisa Murkowski", True, False),
        ("Susan Collins", True, False),
        ("Chuck Schumer", False, True),
    ]


def test_positions_that_were_never_cast_say_so(corpus):
    garn = "select position from {} where name like '%Garn'"
    for call in (
        "vote_breakdown(99, 'Senate', 648)",
        "slice_votes(99, 'Senate', rollnumbers := [648])",
    ):
        assert corpus.sql(garn.format(call)).fetchall() == [("announced yea",)]
    assert corpus.sql("""
        select count(*), count(*) filter (position not in ('yea', 'nay')),
            count(*) filter (is_paired)
        from party_defections where congress = 90 and chamber = 'Senate'
    """).fetchall() == [(10_969, 1_222, 1_222)]


def test_a_speakers_election_is_no_yea_or_nay_vote(corpus):
    election = "congress = 116 and chamber = 'House' and rollnumber = 1"
    assert corpus.sql(f"""
        select is_passed, margin, (select count(*) from party_defections where {election})
        from rollcalls where {election}
    """).fetchall() == [(None, None, 0)]
    # Fifteen Democrats did not back Pelosi. Voteview cannot tell McCarthy's voters from Jordan's.
    assert corpus.sql("""
        select party_name, count(*) filter (position = 'for Pelosi'),
            count(*) filter (is_defection), count(*) filter (not is_defection)
        from vote_breakdown(116, 'House', 1) group by all order by all
    """).fetchall() == [("Democrat", 220, 15, 220), ("Republican", 0, 0, 0)]


def test_the_curated_speakers_are_the_winners_of_the_elections(corpus):
    winners = corpus.sql("""
        select congress, split_part(result, ' ', 1) from rollcalls
        where vote_type = 'speaker_election' and recorded_yeas > recorded_nays
    """).fetchall()
    curated = corpus.sql("""
        select unnest(range(greatest(first_congress, 107), least(last_congress, 118) + 1)),
            split_part(name, ' ', -1)
        from seeds.speakers
    """).fetchall()
    assert sorted(winners) == sorted(curated)


def test_a_speaker_holds_the_seat_throughout_and_is_no_absentee(corpus):
    assert corpus.sql("""
        select congress, round(seat_share, 2), attendance, missed_votes from members
        where is_speaker and congress in (82, 108, 112, 114) order by congress, seat_share
    """).fetchall() == [
        (82, 1, None, None),
        (108, 1, None, None),
        (112, 1, None, None),
        (114, 0.44, None, None),  # Boehner resigned in October 2015.
        (114, 1, None, None),
    ]


def test_a_replaced_speaker_leaves_the_seat_whatever_stray_listings_say(corpus):
    # Clay is listed again after his successor came, and Wright's successor once before he left.
    assert corpus.sql("""
        select congress, seats.last_rollnumber from intermediate.int_seats as seats
        where is_speaker and seat_share < 1 and congress in (1, 2, 3, 4, 5, 13, 101) order by 1
    """).fetchall() == [(13, 96), (101, 119)]


@pytest.mark.parametrize(
    ("congress", "missed_codes"), [(117, "2, 3, 4, 5, 9"), (85, "2, 3, 4, 5, 7, 9")]
)
def test_answering_present_is_no_missed_vote_where_the_code_means_that(
    corpus, congress, missed_codes
):
    differing, present = corpus.sql(f"""
        with counted as (
            select congress, chamber, icpsr, count(*) as listed,
                count(*) filter (cast_code in ({missed_codes})) as missed,
                count(*) filter (cast_code = 7) as sevens
            from votes where congress = {congress} group by all
        )
        select count(*) filter ((eligible_votes, missed_votes) <> (listed, missed)), sum(sevens)
        from members join counted using (congress, chamber, icpsr) where attendance is not null
    """).fetchall()[0]
    assert differing == 0
    assert present > 0


def test_a_roll_call_without_its_votes_says_so(corpus):
    # The Fiscal Responsibility Act: the corpus has House 118's roll calls, but not its votes.
    assert corpus.sql("""
        select chamber, has_votes from find_rollcalls('H.R. 3746', 118) where is_final_vote
    """).fetchall() == [("Senate", True), ("House", False)]
    with pytest.raises(duckdb.Error, match=r"roll call 242, are not loaded\. It went 314-117"):
        corpus.sql("from vote_breakdown(118, 'House', 242)").fetchall()
    corpus.execute("create temp table found as from find_rollcalls('H.R. 3746', 118)")
    for call in (
        "slice_votes(among := 'found')",
        "slice_agreement(118, among := 'found')",
        "split_votes('Nancy Pelosi', 'Kevin McCarthy', since := '2023-01-04')",
    ):
        with pytest.raises(
            duckdb.Error, match=r"The votes of House 118, roll call \d+, are not loaded"
        ):
            corpus.sql(f"from {call}").fetchall()
    assert corpus.sql("""
        select (select unloaded_rollcalls from compare_members('Nancy Pelosi', 'Kevin McCarthy')),
            (select count(*) from slice_votes(members := ['Nancy Pelosi'])
                where position = 'votes not loaded'),
            (select note from member_profile('Nancy Pelosi') where congress = 118)
    """).fetchall() == [(1235, 1235, "votes not loaded")]
