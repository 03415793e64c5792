"""Each recipe of the cookbook, run as printed, against what is known to have happened."""

import pytest

from tests.manual import recipes

RECIPES = {question: query for question, [query] in recipes("cookbook").items()}


def named(answer, *surnames):
    """Whether each of these people is in the answer."""
    return all(answer["name"].str.contains(surname).any() for surname in surnames)


def rows(answer, *columns):
    return list(answer[list(columns)].astype(object).itertuples(index=False, name=None))


CHECKS = {
    # Waugh et al. print 0.364 as the greatest modularity of any House.
    "Which were the most polarized Houses, and how sure is that?": lambda a: (
        a.congress[0] == 58 and a.q[0] == pytest.approx(0.364, abs=0.002) and a.low[0] < a.high[1]
    ),
    "Is the Senate polarized over laws, or over nominees?": lambda a: (
        a.congress[0] == 118 and a.nominations[0] > 0.6 and a.legislation[0] < a.all_votes[0] - 0.05
    ),
    "Which kinds of vote divide the House?": lambda a: (
        (a.vote_type[0], a.vote_type.iloc[-1]) == ("procedure", "suspension")
    ),
    "How often do members of different parties agree?": lambda a: (
        (a.contested < a.all_rollcalls).all()
        and a.congress[a.contested.idxmin()] > 110 > a.congress[a.contested.idxmax()]
    ),
    # The Senate of the Compromise of 1850.
    "When did region divide the Senate more than party?": lambda a: (
        a.congress[0] == 31 and a.south[0] > a.party[0]
    ),
    "Who were the most divisive members of a House?": lambda a: named(a, "Norman", "Greene", "Roy"),
    "Who were the most bipartisan senators?": lambda a: (
        named(a, "Collins", "Murkowski", "Manchin") and not named(a, "Schumer")
    ),
    "Who is the most liberal senator?": lambda a: named(a[:1], "Sanders"),
    "Whose vote decides?": lambda a: named(a[a.role == "median"], "Manchin"),
    "Who are a member's closest allies?": lambda a: named(a, "Kyl"),
    # They sat together for three Congresses, and parted more once both were leaving their party.
    "How often did two people agree, Congress by Congress?": lambda a: (
        list(a.first_congress) == [116, 117, 118]
        and (a.agreement > 0.8).all()
        and a.agreement.idxmin() == 2
    ),
    # Sanders stood alone for his amendments to the Inflation Reduction Act, and opposed CHIPS.
    "On what did they split?": lambda a: (
        {("HR5376", "yea", "nay", 1, 99), ("HR4346", "nay", "yea", 64, 33)}
        <= set(rows(a, "bill_number", "position_a", "position_b", "yeas", "nays"))
    ),
    # Two ran for national office, two were ill, and one was on trial. Feinstein died in office.
    "Who missed the most votes?": lambda a: (
        named(a, "Tim Scott", "Vance", "Fetterman", "Feinstein", "Menendez")
        and named(a[a.last_day == "2023-09-28"], "Feinstein")
        and list(a.missed_votes[a["name"] == "Joe Manchin"]) == [96]
    ),
    "What is one member's record?": lambda a: (
        list(a.congress) == list(range(108, 119)) and a.party_unity.iloc[-1] < 0.6
    ),
    "Did switching party change how someone voted?": lambda a: named(
        a[a.support_before - a.support_after > 0.4], "Specter"
    ),
    "Whose voting changed during a Congress?": lambda a: named(a[:1], "Specter"),
    # Republicans split 19-30 on the infrastructure bill. Rounds missed it, so he is judged only
    # on the Rescue Plan, which none of them backed.
    "How does each member score on my key votes?": lambda a: (
        a.groupby(["party_name", "score"]).size()["Republican"].to_dict() == {0.33: 30, 1: 20}
    ),
    "What was the final vote on a law?": lambda a: (
        rows(a, "chamber", "recorded_yeas", "recorded_nays")
        == [("Senate", 69, 30), ("House", 228, 206)]
    ),
    # Six Democrats voted against the infrastructure bill, and thirteen Republicans for it.
    "Who broke with their party on a bill?": lambda a: (
        a.groupby(["party_name", "position"]).size().to_dict()
        == {("Democrat", "nay"): 6, ("Republican", "yea"): 13}
        and named(a, "Ocasio-Cortez", "Kinzinger")
    ),
    "Which final votes were decided by a hair?": lambda a: (
        {("Inflation Reduction Act of 2022", 50, 0), ("American Rescue Plan Act", 50, 0)}
        <= set(rows(a, "bill_title", "recorded_yeas", "margin"))
    ),
    # He voted against the aid, and for three amendments to limit or audit it.
    "How did one member vote on a subject?": lambda a: (
        rows(a[a.vote_type == "passage"], "position") == [("nay",), ("nay",)]
        and a.is_final_vote[0]
        and a[a.position == "yea"].subject.str.contains("limit|Inspector|audits").sum() == 3
    ),
    "Which bills passed over the majority party's opposition?": lambda a: (
        {("HR152", 241), ("S47", 286), ("HR2775", 285), ("S540", 221)}
        <= set(rows(a, "bill_id", "recorded_yeas"))
    ),
    "What happened since my last refresh?": lambda a: (
        len(a) == 100 and a.date.min().year >= 2024 and a.broke_ranks.notna().any()
    ),
    # The Southern bloc, in the Congress of the Voting Rights Act.
    "Does a list of members vote as a bloc?": lambda a: a.p_value[0] < 0.01 and a.members[0] >= 18,
    # The four who were known as the Squad.
    "Which small groups break with their party?": lambda a: (
        [set(names.split(", ")) for names in a[a.split == "distinct"].core_members]
        == [{"Alexandria Ocasio-Cortez", "Ilhan Omar", "Ayanna Pressley", "Rashida Tlaib"}]
    ),
    # They stood furthest apart over the Civil Rights and Voting Rights Acts.
    "When were the Southern Democrats a faction of their own?": lambda a: (
        a.congress[a.agreement_gap.idxmax()] in (88, 89) and a.congress.max() < 110
    ),
    "When did a chamber change hands?": lambda a: (
        list(a[a.chamber == "House"].start_year)
        == [1947, 1949, 1953, 1955, 1995, 2007, 2011, 2019, 2023]
        and list(a[a.chamber == "Senate"].start_year)
        == [1947, 1949, 1953, 1955, 1981, 1987, 1995, 2001, 2003, 2007, 2015, 2021]
    ),
}


def test_every_recipe_has_a_check():
    assert list(RECIPES) == list(CHECKS)


@pytest.mark.parametrize("question", CHECKS)
def test_a_recipe_gives_the_right_answer(corpus, question):
    answer = corpus.sql(RECIPES[question]).df()
    assert CHECKS[question](answer), answer.to_string()
