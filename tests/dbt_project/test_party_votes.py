"""Party unity, presidential support and members' records, against Voteview's published tables."""

import pandas as pd
import pytest

CHAMBER = ["congress", "chamber"]
ROLLCALL = [*CHAMBER, "rollnumber"]
MEMBER = [*CHAMBER, "icpsr"]


def test_party_unity_rollcalls_match_voteview(corpus, real_data):
    published = pd.read_csv(real_data / "published/party_unity_by_congress.csv", index_col=0)
    ours = corpus.sql("""
        select congress, lower(chamber), party_unity_rollcalls from chambers
        where congress between 35 and 117
    """).fetchall()
    matches = [published.at[c, f"{chamber}_unity_votes"] == count for c, chamber, count in ours]
    assert len(matches) == 166
    assert sum(matches) >= 163


def test_party_unity_rollcalls_match_voteview_under_the_earlier_parties(corpus, real_data):
    published = pd.read_csv(real_data / "published/party_unity_by_congress.csv", index_col=0)
    ours = corpus.sql("""
        select congress, lower(chamber), party_unity_rollcalls from chambers where congress < 35
    """).fetchall()
    ours = [row for row in ours if row[0] in published.index]
    differing = [row for row in ours if published.at[row[0], f"{row[1]}_unity_votes"] != row[2]]
    assert (len(ours), differing) == (58, [(1, "house", 65)])


def test_member_unity_matches_voteview(corpus, real_data):
    published = pd.read_csv(real_data / "published/party_unity_by_member.csv")
    published = published[published.congress <= 117]
    ours = corpus.sql("from intermediate.int_member_records where party_unity is not null").df()
    both = published.merge(ours, on=MEMBER, how="left")
    is_delegate = both.state_abbrev.isin(["DC", "PR", "GU", "VI", "MP", "AS", "AQ"])
    assert both.party_unity.isna().equals(is_delegate)

    both = both[~is_delegate]
    differing = both[
        (both.unity_votes != both.total_unity_votes)
        | (both.votes_with_party != both.with_party_unity_votes)
    ]
    assert len(both) > 40_000
    # Voteview finds one more party-unity roll call in this House.
    assert set(zip(differing.congress, differing.chamber, strict=True)) <= {(110, "House")}
    assert (both.party_unity - both.party_unity_score).abs().max() < 0.002


def test_presidential_support_matches_voteview_under_its_rules(corpus, real_data):
    """Voteview counts an absence as opposition, and drops whoever missed over half the votes.

    It also counts twice the support of someone who sat in both chambers of one Congress. Its 2021
    ends in the spring.
    """
    published = pd.read_csv(real_data / "published/presidential_support_summary.csv")
    ours = corpus.sql("""
        with seated as (
            select congress, chamber, icpsr, president_icpsr, year(date) as year, count(*) as held
            from presidential_positions
            join rollcalls using (congress, chamber, rollnumber)
            join votes using (congress, chamber, rollnumber)
            group by all
        ),
        member_years as (
            select congress, chamber, icpsr, year, sum(held) as held,
                sum(presidential_votes) as voted, sum(votes_with_president) as agreed
            from seated
            left join presidential_support using (congress, chamber, icpsr, president_icpsr, year)
            group by all
        ),
        listings as (select congress, icpsr, count(*) as times from members group by all)
        select chamber, year, 100 * sum(agreed * times) / sum(held) as ours
        from member_years join listings using (congress, icpsr)
        where 2 * voted >= held and year < 2021
        group by all
    """).df()
    both = ours.merge(published, on=["chamber", "year"])
    errors = (both.ours - both.score).abs()
    assert len(both) == 72
    assert errors.max() < 0.3
    assert (errors < 0.051).sum() >= 70  # Published to one decimal.


@pytest.fixture
def ballots(demo):
    """The demo's yeas and nays of Congresses 98-103, with each voter's label and caucus."""
    return demo.sql("""
        select congress, chamber, rollnumber, icpsr, party_code, caucus_party_code,
            if(position = 'yea', 1, -1) as side
        from votes
        join intermediate.int_members using (congress, chamber, icpsr)
        join intermediate.int_caucuses using (congress, chamber, icpsr)
        where position in ('yea', 'nay') and not is_delegate and congress between 98 and 103
    """).df()


def test_defections_are_the_votes_against_the_caucus_partys_majority(demo, ballots):
    lines = ballots.groupby([*ROLLCALL, "party_code"]).side.sum().rename("line")
    sided = ballots.join(lines, on=[*ROLLCALL, "caucus_party_code"])
    expected = sided[(sided.side * sided.line < 0) & (sided.caucus_party_code != 328)]
    found = demo.sql("""
        select congress, chamber, rollnumber, icpsr from party_defections
        where congress between 98 and 103
    """).fetchall()
    assert found
    assert sorted(found) == sorted(expected[[*ROLLCALL, "icpsr"]].itertuples(index=False))


def test_cohesion_is_the_mean_rice_index(demo, ballots):
    tallies = ballots.groupby([*CHAMBER, "party_code", "rollnumber"]).side.agg(["mean", "size"])
    expected = tallies[tallies["size"] > 1]["mean"].abs().groupby([*CHAMBER, "party_code"]).mean()
    found = demo.sql("""
        select congress, chamber, party_code, cohesion from parties
        where is_main_party and congress between 98 and 103
    """).fetchall()
    assert len(found) == 24
    assert [row[3] for row in found] == pytest.approx([expected[row[:3]] for row in found])


def test_independents_are_measured_against_their_caucus(corpus):
    rows = corpus.sql("""
        select caucus_party, party_unity > 0.85
        from intermediate.int_members
        join intermediate.int_caucuses using (congress, chamber, icpsr)
        join intermediate.int_member_records using (congress, chamber, icpsr)
        where congress = 118 and chamber = 'Senate' and party_code = 328
    """).fetchall()
    assert rows == [("Democrat", True)] * 4


def test_seniority_follows_the_person_through_a_change_of_id(corpus):
    # Jeffords entered the Senate in the 101st Congress, and Dingell the House in the 84th.
    assert corpus.sql("""
        select icpsr, seniority from members
        where (congress, icpsr) in ((107, 14240), (107, 94240), (113, 2605)) order by icpsr
    """).fetchall() == [(2605, 30), (14240, 7), (94240, 7)]


def test_following_a_party_through_its_labels_is_no_switch(corpus):
    # Henry Clay sat as a Democratic-Republican, Adams-Clay Republican, Anti-Jacksonian and Whig.
    assert corpus.sql("""
        select count(distinct party_code), count(spell)
        from members left join (select person_id, spell from party_spells) using (person_id)
        where person_id = 'C000482'
    """).fetchall()[0] == (4, 0)


def test_cloture_on_a_nomination_is_recognised(corpus):
    # Filibuster, appeal, cloture and confirmation of Neil Gorsuch.
    types = corpus.sql("""
        select distinct vote_type, is_nomination from intermediate.int_vote_types
        join staging.stg_rollcalls using (congress, chamber, rollnumber)
        where congress = 115 and description like 'Neil M. Gorsuch%'
    """).fetchall()
    assert set(types) == {("cloture", True), ("procedure", True), ("nomination", True)}


def test_descriptions_mostly_give_the_type_that_the_question_does(corpus):
    guessed, agreed = corpus.sql("""
        select count(*), count(*) filter (vote_type = described_vote_type)
        from intermediate.int_vote_types
        where described_vote_type is not null and vote_type <> 'other'
    """).fetchall()[0]
    assert guessed > 500
    assert agreed / guessed > 0.95
