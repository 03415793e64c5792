"""Outcomes, types, search and scorecards in a made-up state, whose House has 20 seats."""

import duckdb
import pytest

from tests.dbt_project.test_states_and_tables import built
from tests.loaders.legislatures.made_up import HOUSE, legiscan

# Each is a bill of its own: the description, yeas, nays, that day's history, the type, the outcome.
VOTES = [
    ("Third Reading", 12, 8, "Read third time. Passed. (Ayes 12. Noes 8.)", "passage", True),
    ("Third Reading", 12, 7, "Third reading FAILED voting: (12-7-1-0)", "passage", False),
    ("Third Reading", 11, 9, "", "passage", None),
    ("Floor Vote - Final Passage", 14, 6, "", "passage", True),
    ("FLOOR VOTE: PASSAGE ON THIRD CONSIDERATION", 13, 7, "", "passage", None),
    ("House/ passed 3rd reading", 11, 8, "", "passage", True),
    ("Final Action - Not passed", 10, 6, "", "passage", False),
    ("Motion to override veto failed; Veto sustained", 13, 6, "", "veto_override", False),
    ("Passed notwithstanding the objections of the Governor", 14, 5, "", "veto_override", True),
    ("2nd Reading Motion to Amend Failed", 8, 12, "", "amendment", False),
    ("Amendment 3 by Smith", 10, 10, "", "amendment", False),
    ("Motion to table Amendment 3", 15, 5, "", "procedure", True),
    ("Motion to recommit", 7, 13, "", "procedure", False),
    ("Previous question", 16, 4, "", "procedure", True),
    ("Motion to show that the bill failed to pass", 9, 11, "", "procedure", False),
    ("Concur in Senate amendments", 17, 3, "", "passage", True),
    ("Conference Committee Report adopted", 12, 6, "", "passage", True),
    ("RV#41", 11, 7, "Amendment adopted RV#41", "amendment", True),
    ("Item 12", 18, 2, "", "other", True),
    ("Agree Sen Sub", 15, 5, "", "passage", True),
    ("Motion to suspend the rules notwithstanding Rule 16", 9, 10, "", "procedure", False),
    ("Final Action - Not adopted by required 2/3 majority", 13, 7, "", "passage", False),
    ("Final Action - Not passed", 13, 7, "", "passage", False),
    ("Conference Committee Report was adopted - Yea: 15 Nay: 5", 4, 5, "", "passage", True),
    ("Local Calendar: House Vote #5", 13, 7, "House Lost", "passage", None),
]
TITLES = {1: "Hunting of the gray wolf", 2: "County taxes"}
DEAD_BILL, UNLISTED_BILL, CALENDAR_BILL = 99, 98, 97


def write_session(folder, year, special=0):
    files = legiscan([], "ZZ", year, special)
    files["bills.csv"] = "bill_id,bill_number,title,status_desc,last_action,url\n" + "".join(
        f"{bill},HB{bill},{TITLES.get(bill, 'Roads')},Introduced,Died in committee,"
        f"https://legiscan.com/ZZ/bill/HB{bill}/{year}{'/X1' * special}\n"
        for bill in (*range(1, len(VOTES) + 1), DEAD_BILL, UNLISTED_BILL, CALENDAR_BILL)
    )
    files["history.csv"] = "bill_id,date,chamber,sequence,action\n"
    files["history.csv"] += f"{UNLISTED_BILL},{year}-03-01,House,1,Passed Yeas 20 Nays 0\n"
    # The Senate amends two bills, and then gives up its changes to the second.
    for bill in (1, 4):
        files["history.csv"] += f"{bill},{year}-10-01,Senate,2,Amendment adopted\n"
    files["history.csv"] += f"4,{year}-10-02,Senate,3,Result was to Recede\n"
    # The last vote decides a second bill too, which needed fewer yeas.
    entries = [*enumerate(VOTES, 1), (CALENDAR_BILL, (*VOTES[-1][:3], "House Passed/Adopted"))]
    for bill, (description, yeas, nays, step, *_) in entries:
        id = 1000 * (10 * year + special) + bill
        day = f"{year}-{2 + 6 * special:02}-{min(bill, len(VOTES)):02}"
        ballots = [1] * yeas + [2] * nays + [4] * (20 - yeas - nays)
        files["rollcalls.csv"] += f"{bill},{id},{day},House,{description},{yeas},{nays},0,0,20\n"
        files["votes.csv"] += "".join(
            f"{id},{member},{vote},\n" for member, vote in zip(HOUSE, ballots, strict=True)
        )
        files["history.csv"] += f"{bill},{day},House,1,{step or 'Read first time'}\n"
    (target := folder / f"{year}-{special}").mkdir(parents=True)
    for name, text in files.items():
        (target / name).write_text(text)


def write_state(folder):
    for session in ((2021, 0), (2021, 1), (2023, 0)):
        write_session(folder, *session)


@pytest.fixture
def ask(shared_folder):
    with built(shared_folder, "made_up_bills", write_state) as connection:
        yield lambda query: connection.execute(query).fetchall()


def test_types_and_outcomes_follow_the_words_and_else_only_a_sure_tally(ask):
    found = "select question, vote_type, is_passed from rollcalls where congress = 20230"
    assert ask(f"{found} order by rollnumber") == [(vote[0], *vote[4:]) for vote in VOTES]
    sources = "select outcome_source from rollcalls where congress = 20230 and rollnumber <= 6"
    assert ask(f"{sources} order by rollnumber") == [
        (source,) for source in ("history", "history", None, "tally", None, "description")
    ]


def test_a_bill_that_fails_with_most_votes_shows_that_the_state_counts_seats(ask):
    query = "select yeas_needed, margin from rollcalls where congress = 20230 and rollnumber = 6"
    assert ask(query) == [(11, 0)]


def test_a_failure_with_a_majority_has_a_margin_only_if_the_share_is_stated(ask):
    assert ask("""
        select majority_required, margin from rollcalls
        where congress = 20230 and bill_id in ('HB22', 'HB23') order by bill_id
    """) == [("2/3", -1), (None, None)]
    assert ask("from meta.skipped where analysis = 'rollcalls.margin'")


def test_the_tally_of_a_partial_roll_is_the_descriptions(ask):
    query = "select house_yeas, house_nays from bills where congress = 20230 and bill_id = 'HB24'"
    assert ask(query) == [(15, 5)]


def test_changes_that_a_chamber_recedes_from_supersede_nothing(ask):
    assert ask("""
        select bill_id from rollcalls
        where congress = 20230 and bill_id in ('HB1', 'HB4') and is_superseded
    """) == [("HB1",)]


@pytest.mark.parametrize(
    ("text", "bill"),
    [
        *(
            (text, "HB2")
            for text in ("House Bill No. 2", "HB23-0002", "HB23\u2013002", "HB 2 2023")
        ),
        *((text, "HB2") for text in ("S Sub for HB 2", "the HB 2 bill", "counties tax")),
        *((text, "HB1") for text in ("wolves", "wolf\u2019s hunting")),
    ],
)
def test_search_takes_numbers_as_written_and_words_in_either_number(ask, text, bill):
    assert ask(f"select congress, bill_id from find_rollcalls('{text}', 2023)") == [(20230, bill)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (f"find_rollcalls('HB {DEAD_BILL}', 2023)", "no recorded floor vote.*Died in committee"),
        (f"find_rollcalls('HB {UNLISTED_BILL}', 2023)", "floor vote in its history"),
        ("find_rollcalls('HB 1, HB 2', 2023)", "one bill alone"),
        ("find_rollcalls('HB23B-001')", "not among those asked for and loaded"),
        ("find_rollcalls('roads', 2021)", "Several terms sat in 2021.*20210.*20211"),
        ("find_rollcalls('roads', 2019)", "terms with votes are 20210.*20211.*20230"),
    ],
)
def test_what_cannot_be_found_is_explained(ask, call, message):
    with pytest.raises(duckdb.Error, match=message):
        ask(f"from {call} where is_passed")


def test_a_letter_in_a_bills_number_tells_a_special_session_from_the_regular_one(ask):
    assert ask("select congress from find_rollcalls('HB21B-001')") == [(20211,)]
    assert ask("select congress from find_rollcalls('HB21-001')") == [(20210,)]


def scorecard(ask, key_votes, number="rollnumber"):
    ask(f"""
        create or replace temp table mine as
        from (values {key_votes}) as t (congress, chamber, {number}, position, weight)
    """)
    columns = "person_id, votes_with, votes_against, missed_votes, score"
    return {id: record for id, *record in ask(f"select {columns} from scorecard('mine')")}


def test_a_scorecard_weighs_the_votes_cast(ask):
    # The first went 12-8, and the second 10-6 with the last four members absent.
    found = scorecard(ask, "(2023, 'house', 1, 'Yea', 3), (20210, 'House', 7, 'nay', 1)")
    assert len(found) == 20
    assert found["101"] == [1, 1, 0, 0.75]
    assert found["111"] == [2, 0, 0, 1]
    assert found["113"] == [1, 1, 0, 0.25]
    assert found["120"] == [0, 1, 1, 0]
    by_id = "(2023, 'House ', 20230001, 'y', 3), (20210, 'House', 20210007, 'n', 1)"
    assert scorecard(ask, f"{by_id}, (null, null, null, null, null)", "rollcall_id") == found


@pytest.mark.parametrize(
    ("key_votes", "message"),
    [
        ("(2023, 'House', 500, 'yea', 1)", "roll call 500, which is not loaded"),
        ("(2023, 'House', null, 'yea', 1)", "a rollnumber or a rollcall_id"),
        ("(2023, 'House', 1, 'maybe', 1)", "expected 'yea' or 'nay'"),
        ("(2023, 'House', 1, 'yea', -1)", "weight"),
        ("(2023, 'House', 1, 'yea', 1), (20230, 'House', 1, 'nay', 1)", "more than once"),
    ],
)
def test_a_scorecard_refuses_a_key_vote_that_it_cannot_count(ask, key_votes, message):
    with pytest.raises(duckdb.Error, match=message):
        scorecard(ask, key_votes)


def test_no_table_with_rows_is_said_to_be_by_congress(ask):
    assert not ask("""
        select table_name from duckdb_tables()
        where schema_name = 'main' and estimated_size > 0
            and contains(split_part(comment, '.', 1), 'Congress')
    """)
