"""The manual's recipes on real states, against LegiScan's own files and known events."""

import re
import zipfile
from types import SimpleNamespace

import duckdb
import pandas as pd
import pytest

import warehouse
from tests.manual import recipes
from tests.test_cookbook import RECIPES, named, rows

QUESTIONS = list(RECIPES)
OF_PEOPLE_AND_VOTES = QUESTIONS[
    QUESTIONS.index("Who were the most divisive members of a House?") : QUESTIONS.index(
        "Does a list of members vote as a bloc?"
    )
]
# Masterson presided over the Senate, Sykes led its Democrats, and Pyle was a rebel on the right.
IN_KANSAS = {
    r"\b11[1378]\b": "20230",
    "John McCain|Sinema": "Dinah Sykes",
    "Manchin|Bernard Sanders": "Ty Masterson",
    "Elizabeth Warren|Lisa Murkowski|Josh Hawley": "Dennis Pyle",
    "Infrastructure Investment and Jobs Act": "SB 233",
    "HR3684": "SB233",
    "Ukraine": "abortions",
    "314, 'yea'": "515, 'yea'",
    "110, 'nay'": "519, 'nay'",
}


@pytest.fixture
def kansas(state_path):
    with warehouse.connect(state_path("Kansas", "KS")) as connection:
        yield connection


@pytest.fixture
def colorado(state_path):
    with warehouse.connect(state_path("Colorado", "CO")) as connection:
        yield connection


@pytest.fixture(scope="module")
def source(real_data):
    """Kansas's files, read with pandas alone."""
    [path] = real_data.glob("legislatures/legiscan/KS_2023*")
    with zipfile.ZipFile(path) as archive:
        bills, people, rollcalls, votes = (
            pd.read_csv(archive.open(f"KS/2023-2024_Regular_Session/csv/{name}.csv"))
            for name in ("bills", "people", "rollcalls", "votes")
        )
    votes = votes.merge(people[["people_id", "name", "party"]]).merge(rollcalls)
    votes = votes.merge(bills[["bill_id", "bill_number"]])
    senate = votes[votes.chamber == "Senate"]
    return SimpleNamespace(
        bills=bills,
        votes=votes,
        senate=senate,
        party=dict(zip(people["name"], people.party, strict=True)),
        sides=senate[senate.vote < 3].pivot(index="roll_call_id", columns="name", values="vote"),
    )


def parties(answer, source):
    return "".join(answer["name"].map(source.party))


def agreement(source, one, other):
    shared = source.sides[[one, other]].dropna()
    return (shared[one] == shared[other]).mean()


def missed(source, codes=(3, 4)):
    return source.senate.vote.isin(codes).groupby(source.senate["name"]).sum()


def rebels(votes):
    cast = votes[votes.vote < 3]
    line = cast.groupby(["roll_call_id", "party"]).vote.transform("mean")
    return set(cast[(cast.vote - line).abs() > 0.5]["name"])


def scores(source):
    """Twice the weight for overriding the veto of SB 233, and once for sustaining HB 2036's."""
    overrides = source.senate[source.senate.description.str.contains("override")]
    last = overrides[overrides.date == "2024-04-29"].set_index(["bill_number", "name"]).vote
    return ((2 * (last["SB233"] == 1) + (last["HB2036"] == 2)) / 3).round(2).to_dict()


def is_rolled(source, bill, yeas):
    votes = source.votes.query("bill_number == @bill and yea == @yeas and chamber == 'House'")
    return yeas >= 63 and votes.query("party == 'R' and vote < 3").vote.mean() > 1.5


CHECKS = {
    # The minority's votes set it apart.
    "Who were the most divisive members of a House?": lambda a, s: parties(a, s) == "D" * 10,
    "Who were the most bipartisan senators?": lambda a, s: (
        named(a[:3], "Doll", "Dietrich", "McGinn") and not named(a, "Masterson")
    ),
    "Who is the most liberal senator?": lambda a, s: parties(a, s) == "DDD",
    # Republicans held 29 of the 40 seats.
    "Whose vote decides?": lambda a, s: set(a.role) == {"median"} and set(parties(a, s)) == {"R"},
    "Who are a member's closest allies?": lambda a, s: parties(a, s) == "DDDDD",
    "How often did two people agree, Congress by Congress?": lambda a, s: (
        list(a.agreement) == [pytest.approx(agreement(s, "Ty Masterson", "Dinah Sykes"))]
    ),
    # Pyle's nay left the override of the tax cut one vote short.
    "On what did they split?": lambda a, s: (
        ("HB2036", "veto_override", "yea", "nay", 26)
        in rows(a, "bill_number", "vote_type", "position_a", "position_b", "yeas")
    ),
    "Who missed the most votes?": lambda a, s: (
        list(a.missed_votes) == list(missed(s).nlargest(10)) == list(missed(s)[a["name"]])
        and list(a.not_voting) == list(missed(s, [3])[a["name"]])
    ),
    "What is one member's record?": lambda a, s: (
        rows(a, "chamber", "missed_votes") == [("Senate", missed(s)["Dennis Pyle"])]
    ),
    # The recipe says why one session of LegiScan's cannot show a switch.
    "Did switching party change how someone voted?": lambda a, s: a.empty,
    # He lost his chairmanship after breaking with his leaders on taxes in April 2023.
    "Whose voting changed during a Congress?": lambda a, s: (
        named(a[:1], "Olson") and f"{a.date[0]:%Y-%m}" == "2023-04"
    ),
    "How does each member score on my key votes?": lambda a, s: (
        dict(rows(a, "name", "score")) == scores(s)
    ),
    "What was the final vote on a law?": lambda a, s: (
        set(rows(a, "chamber", "recorded_yeas", "recorded_nays", "is_passed"))
        == {("House", 82, 39, True), ("Senate", 27, 13, True)}
        and a.source_url.str.startswith("https://legiscan.com/KS/rollcall/SB233/id/").all()
    ),
    "Who broke with their party on a bill?": lambda a, s: (
        set(a["name"])
        == rebels(s.votes.query("bill_number == 'SB233' and yea == 82 and nay == 39"))
    ),
    # A bill needs 63 or 21 yeas, and an amendment to the constitution 84 or 27.
    "Which final votes were decided by a hair?": lambda a, s: (
        set(rows(a.assign(needed=a.recorded_yeas - a.margin), "chamber", "needed"))
        <= {("House", 63), ("Senate", 21), ("House", 84), ("Senate", 27)}
        and ("Senate", 20, 20) in rows(a, "chamber", "recorded_yeas", "recorded_nays")
    ),
    "How did one member vote on a subject?": lambda a, s: (
        a.subject.str.contains("abortion").all()
        and set(a[a.vote_type == "veto_override"].position) == {"yea"}
    ),
    "Which bills passed over the majority party's opposition?": lambda a, s: (
        "HB2269" in set(a.bill_id)
        and all(is_rolled(s, *row) for row in rows(a, "bill_id", "recorded_yeas"))
    ),
    "What happened since my last refresh?": lambda a, s: (
        rows(a.query("bill_id == 'SB233' and chamber == 'House'"), "is_passed", "is_close")
        == [(False, True)]
        and set(a.query("bill_id == 'SB233' and chamber == 'House'").broke_ranks.item().split(", "))
        == rebels(s.votes.query("bill_number == 'SB233' and yea == 82 and nay == 43"))
    ),
}


@pytest.mark.parametrize("question", OF_PEOPLE_AND_VOTES)
def test_a_recipe_of_the_cookbook_answers_for_a_state(kansas, source, question):
    query = RECIPES[question]
    for federal, local in IN_KANSAS.items():
        query = re.sub(federal, local, query)
    answer = kansas.sql(query).df()
    assert CHECKS[question](answer, source), answer.to_string()


def test_a_veto_is_followed_through_both_chambers(kansas):
    bill, history = recipes("states")["What happened to a bill?"]
    assert kansas.sql(bill).fetchall() == [("Vetoed", 27, 13, True, 82, 43, False)]
    actions = kansas.sql(history).df().action
    assert actions[0].endswith("Introduced") and "Veto sustained" in actions.iloc[-1]
    [search] = recipes("states")["Find a bill"]
    assert list(kansas.sql(search).df().vote_type[-2:]) == ["veto_override"] * 2


def test_every_bill_is_there_with_its_status(kansas, source):
    found = kansas.sql("select bill_id, coalesce(status, ''), url from bills").fetchall()
    assert sorted(found) == sorted(
        rows(source.bills.fillna(""), "bill_number", "status_desc", "url")
    )


@pytest.mark.parametrize(
    "text", ["SB23-303", "S.B. 303", "Senate Bill 303", "sb303", "Senate Bill 23-303"]
)
def test_a_bill_is_found_as_people_write_it(colorado, text):
    found = colorado.execute("select distinct bill_id from find_rollcalls(?, 2023)", [text])
    assert found.fetchall() == [("SB303",)]


def test_a_bill_that_died_in_committee_is_no_empty_answer(colorado):
    with pytest.raises(duckdb.Error, match=r"no recorded floor vote.*Postpone Indefinitely"):
        colorado.sql("from find_rollcalls('HB23-1230') where is_final_vote").fetchall()


def test_a_committee_is_listed_with_the_floor_and_broken_down(colorado):
    listing, breakdown = recipes("states")["How did a committee vote?"]
    votes = colorado.sql(listing).df()
    assert set(votes.kind) == {"committee", "floor"}
    assert rows(votes[votes.rollcall_id == "1316520"], "recorded_yeas", "recorded_nays") == [(4, 3)]
    assert colorado.sql(breakdown).df().groupby(["party_name", "position"]).size().to_dict() == {
        ("Democrat", "yea"): 4,
        ("Republican", "nay"): 3,
    }


def test_two_states_are_compared(state_path):
    [query] = recipes("states")["Compare several states"]
    for name, code in (("Kansas", "KS"), ("Colorado", "CO")):
        query = query.replace(f"{name.lower()}.duckdb", str(state_path(name, code)))
    answer = duckdb.connect().execute(query).df()
    assert list(answer["name"]) == ["Colorado", "Colorado", "Kansas", "Kansas"]
    assert answer.modularity.between(answer.low, answer.high).all()
