"""Four made-up senators, and rollcalls files with holes in them. Every value is derived by hand."""

import re

import duckdb
import pytest

import warehouse

SENATORS = ["1,AK,100,ALDER", "2,AL,100,BIRCH", "3,AR,200,CEDAR", "4,AZ,200,DOGWOOD"]
# A cast code for each senator, on each roll call. Alder's 3 is an announced yea.
CODES = {
    95: ["3166", "1166", "1166", "1616", "1166"],
    96: ["1166", "1166", "1166", "1616"],
    97: ["1166", "1616"],
}
# Senate 95 has one roll call with no date and one with no votes, 96 only its last, and 97 none.
ROLLCALLS = """congress,chamber,rollnumber,date,bill_number,vote_question,dtl_desc
95,Senate,1,1977-05-02,,,TO CONFIRM A JUDGE OF THE POLICE COURT.
95,Senate,2,1977-05-07,SCONRES86,,TO TABLE A CHANGE TO S. CON. RES. 86.
95,Senate,3,,,,TO AMEND S. CON. RES. 86 WITH FUNDS FOR ICE BREAKERS.
95,Senate,4,1977-05-09,,,TO ADOPT S. CON. RES. 86.
95,Senate,5,1977-06-01,S86,,TO PASS S. 86.
95,Senate,6,1977-06-02,S87,,TO PASS S. 87.
96,Senate,4,1980-05-07,S1,On Passage,
"""
TOPICS = """congress,chamber,rollnumber,topic
95,Senate,3,Defense
95,Senate,4,"Budget, taxes"
"""


@pytest.fixture(scope="module")
def small(built_once, tmp_path_factory):
    folder = tmp_path_factory.mktemp("gaps")
    members = [f"{congress},Senate,{senator}" for congress in CODES for senator in SENATORS]
    votes = [
        f"{congress},Senate,{rollnumber},{icpsr},{code}"
        for congress, rollcalls in CODES.items()
        for rollnumber, codes in enumerate(rollcalls, 1)
        for icpsr, code in enumerate(codes, 1)
    ]
    files = {
        "members": ["congress,chamber,icpsr,state_abbrev,party_code,bioname", *members],
        "votes": ["congress,chamber,rollnumber,icpsr,cast_code", *votes],
        "rollcalls": ROLLCALLS.splitlines(),
        "topics": TOPICS.splitlines(),
    }
    for name, lines in files.items():
        (folder / f"{name}.csv").write_text("\n".join([*lines, ""]), "utf-8")
    path = built_once("gaps", "build", "--depth", "core", "--allow-fewer", folder)
    with warehouse.connect(path) as connection:
        yield connection


def test_a_roll_call_with_no_date_counts_when_its_congress_lies_within_the_dates(small):
    call = "compare_members('Alder', 'Cedar', 96, since := '1979-01-01')"
    assert small.sql(f"select shared_votes, agreement from {call}").fetchall() == [(4, 0.25)]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("slice_rollcalls(95, since := '1977-05-07', until := '1977-05-09')", [2, 3, 4]),
        ("slice_rollcalls(95, since := '1977-05-10')", [5, 6]),
        ("slice_rollcalls(since := '1981-01-03')", [1, 2]),
        ("slice_rollcalls(96, 'Senate', rollnumbers := [4], vote_type := 'passage')", [4]),
        # Roll call 2 takes the topic of its bill's passage, and not that of the amendment.
        ("slice_rollcalls(95, topic := 'budget, TAXES')", [2, 4]),
        ("slice_rollcalls(95, topic := ['user:Defense', 'Budget, taxes'])", [2, 3, 4]),
        ("find_rollcalls('S.Con.Res. 86', 95)", [4, 2, 3]),
        ("find_rollcalls('Senate Bill 86')", [5]),
        ("find_rollcalls('86')", [5, 4, 2, 3]),
        ("find_rollcalls('ice')", [3]),
    ],
)
def test_the_roll_calls_chosen(small, call, expected):
    assert [row for (row,) in small.sql(f"select rollnumber from {call}").fetchall()] == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("slice_rollcalls(95, since := '1977-05-08')", "outside 1977-05-07 to 1977-05-09"),
        (
            "slice_votes(96, until := '1979-12-31')",
            "No date is loaded for 3 roll calls of Senate 96",
        ),
        ("split_votes('Alder', 'Cedar', since := '1982-01-01')", "2 roll calls of Senate 97"),
        ("slice_agreement(96, vote_type := 'passage')", "Vote types are unknown for Senate 96"),
        ("slice_votes(topic := 'Defense')", "has this topic is loaded for Senate 97 (and 1 more"),
        ("modularity_by(95, 'Senate', 'party', topic := 'Health')", "has the topic 'Health'"),
        ("slice_rollcalls(since := '01-03-23')", "since is '01-03-23', expected year, month"),
        ("slice_rollcalls(until := '23-03-01')", "until is '23-03-01', expected year, month"),
        ("slice_rollcalls(since := 1977)", "since is '1977', expected year, month"),
        ("vote_breakdown(95, 'Senate', 6)", "Senate 95, roll call 6, are not loaded"),
        ("slice_votes(95, 'Senate', rollnumbers := [5, 6])", "roll call 6, are not loaded"),
        ("compare_members('Alder', 'Cedar', 95, since := '1977-06-02')", "6, are not loaded"),
        ("vote_breakdown(95, 'Senate', 7)", "Senate 95 has no roll call 7."),
    ],
)
def test_what_the_files_cannot_settle_is_an_error(small, call, message):
    for columns in ("*", "count(*)"):
        with pytest.raises(duckdb.InvalidInputException, match=re.escape(message)):
            small.sql(f"select {columns} from {call}").fetchall()


@pytest.mark.parametrize(
    "query",
    [
        "select position from slice_votes(95, 'Senate', ['Alder']) where rollnumber = 1",
        "select position_a from split_votes('Alder', 'Cedar', 95) where rollnumber = 1",
        "select position_b from split_votes('Cedar', 'Alder', 95) where rollnumber = 1",
        "select position from vote_breakdown(95, 'Senate', 1) where state = 'AK'",
    ],
)
def test_an_announced_position_is_not_shown_as_cast(small, query):
    assert small.sql(query).fetchall() == [("announced yea",)]


def test_a_wide_slice_says_that_some_votes_are_not_loaded(small):
    assert small.sql("""
        select (select list(rollnumber) from slice_votes(95) where position = 'votes not loaded'),
            (select unloaded_rollcalls from compare_members('Alder', 'Cedar'))
    """).fetchall() == [([6], 1)]
