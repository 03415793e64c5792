"""The made-up inputs in tests/loaders/cases, each with its right result."""

import re

import pytest

import loaders
from tests.loaders.legislatures.made_up import CASES, recipe
from tests.loaders.samples import Warehouse

TERMS = (
    "select congress, label, count(*) from raw.votes join raw.terms using (congress) group by all"
)
CODES = "select cast_code, count(*) from raw.votes group by all order by all"


def load(store, name, **options):
    return " ".join(store.load(CASES / name, legislature="Test", **options).notes)


def refusal(store, name, **options):
    return store.refusal(CASES / name, legislature="Test", **options)


def count(store, table):
    return store.rows(f"select count(*) from raw.{table}")[0][0]


@pytest.mark.parametrize("files", [["spring.csv", "fall.csv"], ["fall.csv", "spring.csv"], ["."]])
def test_two_terms_with_one_number(store, files):
    for name in files:
        load(store, f"two_terms_one_number/{name}")
    assert sorted(store.rows(TERMS)) == [(1, "Spring 2023", 180), (2, "Fall 2023", 225)]
    assert store.plan(CASES / "two_terms_one_number").is_empty


@pytest.mark.parametrize("name", ["votes.csv", "votes (2).csv"])
def test_a_corrected_file_moves_its_votes(store, name):
    before, after = ((CASES / f"corrected_file/{n}.csv").read_text() for n in ("before", "after"))
    store.load(store.write("votes.csv", before), legislature="Test")
    notes = store.load(store.write(name, after)).notes
    assert notes == ["The votes of Test, Term 1 moved to Test, 2023."]
    assert store.rows(TERMS) == [(2023, "2023", 270)]
    assert (count(store, "members"), len(store.rows("from meta.sources"))) == (9, 1)


def test_a_file_and_its_correction_are_not_both_loaded(store):
    assert "would count twice" in refusal(store, "corrected_file")
    load(store, "corrected_file/before.csv")
    assert "Leave out the file that is wrong" in refusal(store, "corrected_file")


def test_codes_are_remembered(store):
    load(store, "codes_forgotten/first", codes="yea=1,nay=6,abstain=7")
    plan = store.plan(CASES / "codes_forgotten/later")
    assert plan.notes == ["Reading with --codes yea=1,nay=6,abstain=7, as remembered."]
    loaders.load(store.connection, plan)
    assert [code for code, _ in store.rows(CODES)] == [1, 6, 10]
    assert count(store, "votes") == 279


@pytest.mark.parametrize(
    ("name", "first"), [("ids_lose_zeros", "001"), ("names_differ_slightly", "Ana Ruíz")]
)
def test_a_respelled_member_is_one(store, name, first):
    assert load(store, name) == ""
    assert store.rows("select count(*), min(person_id) from raw.members") == [(9, first)]
    assert store.rows("select distinct count(*) from raw.votes group by icpsr") == [(30,)]


def test_one_id_with_two_names(store):
    assert "m2 is named both Bob Stone and Zed Successor" in refusal(store, "one_id_two_names")


def test_a_district_is_no_roll_call(store):
    load(store, "district_column", codes="yea=1,nay=2")
    assert count(store, "rollcalls") == 30
    assert store.rows("select district_code from raw.members where person_id = 'm7'") == [(7,)]


def test_one_vote_on_many_bills(store):
    assert "11 of its roll calls repeat another" in load(store, "one_vote_many_bills")
    assert [count(store, t) for t in ("rollcalls", "votes", "rollcall_bills")] == [5, 40, 16]


def test_a_committee_is_not_the_chamber(store):
    assert "on the floor of the House, whose" in load(store, "committee_as_chamber")
    assert [count(store, t) for t in ("votes", "members", "other_rollcalls")] == [0, 0, 6]


def test_a_bad_date_is_named_and_the_rest_give_the_order(store):
    assert "line 2: date is 0000-00-00" in load(store, "last_day_not_by_date")
    ids = store.rows("select list(rollcall_id order by rollnumber) from raw.rollcalls")
    assert ids == [(["400", "501", "503", "502"],)]


def test_an_empty_session_is_passed_over_unless_there_is_nothing_else(store):
    assert "holds no votes" in refusal(store, "empty_session_blocks_all/old")
    notes = load(store, "empty_session_blocks_all")
    assert re.search(r"Passed over \S*2009-2010_Regular_Session\S* which holds no votes", notes)
    assert count(store, "votes") == 32
    assert store.plan(CASES / "empty_session_blocks_all").is_empty


def test_a_vote_of_zero_is_set_aside(store):
    assert "line 9: vote is 0, expected 1-4. Set aside 1 such row." in load(
        store, "legiscan_vote_zero"
    )
    assert count(store, "votes") == 31


def test_a_special_session_whose_bills_have_the_regular_address(store):
    load(store, "special_session_same_address")
    assert sorted(store.rows(TERMS)) == [
        (20210, "2021 session", 32),
        (20211, "2021 special session 1", 24),
    ]


@pytest.mark.parametrize("apart", [False, True], ids=["together", "one after the other"])
def test_a_blank_country_code_is_found_by_the_name(store, apart):
    header, *lines = (CASES / "un_blank_country_code/UNVotes.csv").read_text().splitlines(True)
    for index, own in enumerate([lines[:24], lines[24:]] if apart else [lines]):
        store.load(store.write(f"{index}.csv", header + "".join(own)), legislature="UN")
    query = "select congress, list(icpsr order by icpsr) from raw.members group by 1 order by 1"
    assert store.rows(query) == [(77, [*range(901, 907)]), (78, [*range(901, 907)])]


@pytest.mark.parametrize("spelling", ["ES-10", "10emsp"])
def test_the_uns_library(store, spelling):
    text = (CASES / "un_library/votes.csv").read_text().replace("ES-10", spelling)
    store.load(store.write("ga_voting.csv", text), legislature="UN")
    assert sorted(store.rows(TERMS)) == [
        (10, "Session 10", 8),
        (75, "Session 75", 32),
        (310, "Emergency special session 10", 8),
    ]
    assert store.rows(CODES) == [(1, 22), (6, 24), (9, 1), (10, 1)]
    assert loaders.read_legislature(store.connection).abstentions == "midway"


def test_the_uns_library_can_be_read_as_any_table(store):
    options = {
        "columns": "member=ms_code,rollcall=undl_id,vote=ms_vote",
        "codes": "abstain=A,absent=X",
    }
    assert "ms_name, session, resolution" in load(store, "un_library", **options)
    assert store.rows(CODES) == [(1, 22), (6, 24), (9, 1), (10, 1)]


def test_other_headings_are_listed_with_an_option_that_loads_and_is_remembered(store):
    message = refusal(store, "other_headings")
    assert "vote_id, member_id, position, country_code, group_code" in message
    assert load(store, "other_headings", columns=re.search(r"--columns (\S+)", message)[1]) == ""
    assert store.rows(CODES) == [(1, 22), (6, 24), (9, 1), (10, 1)]
    assert store.rows("select party_name from raw.parties order by 1") == [("Hill",), ("Vale",)]
    later = (CASES / "other_headings/votes.csv").read_text() + "7,1,FOR,AAA,Hill\n"
    store.load(store.write("later.csv", later))
    assert count(store, "votes") == 49


@pytest.mark.parametrize(
    ("name", "advice"), [("open_states", 'recipe "Open States"'), ("legiscan_json", "CSV download")]
)
def test_a_layout_that_is_not_read_is_named(store, name, advice):
    assert advice in refusal(store, name)
    assert "--legislature NAME" in store.refusal(CASES / name)


def test_the_recipe_for_open_states(store, monkeypatch):
    for path in (CASES / "open_states/ZZ/2021").iterdir():
        text = path.read_text().replace("Elm,ocd-person/elm,", "Elm,,", 3)
        if path.name.endswith("_votes.csv"):
            text += "ocd-vote/9,,Do pass,[],2021-02-01,pass,ocd-organization/1,ocd-bill/1,,Z,2021\n"
        if path.name.endswith("_people.csv"):
            text += "90,ocd-vote/9,yes,Fir,ocd-person/fir,\n91,ocd-vote/9,no,Gum,ocd-person/gum,\n"
        store.write(path.name, text)
    monkeypatch.chdir(store.folder)
    codes, program, result = recipe("Open States")
    exec(program, {})
    assert store.load(store.folder / result, legislature="Zedland", codes=codes).notes == []
    assert store.rows(CODES) == [(1, 23), (6, 24), (9, 1)]  # The one "other" is an absence.
    assert count(store, "members") == 8
    assert store.rows("""
        select congress, chamber, date::varchar, bill_number, vote_question, vote_desc, vote_result
        from raw.rollcalls where rollnumber = 2
    """) == [(2021, "House", "2021-03-02", "HB 2", "Final reading", "Ponds", "pass")]


def test_codes_add_to_the_words(store):
    load(store, "codes_need_yea_and_nay", codes="absent=no_show")
    assert store.rows(CODES) == [(1, 23), (6, 24), (9, 1)]


@pytest.mark.parametrize("name", ["month_name.csv", "two_digit_year.csv"])
def test_spreadsheet_dates(store, name):
    load(store, f"spreadsheet_dates/{name}")
    clean = Warehouse(store.folder)
    load(clean, "corrected_file/after.csv")
    assert store.table("rollcalls") == clean.table("rollcalls")


def test_a_name_stands_in_for_a_blank_id(store):
    load(store, "blank_voter_id")
    assert store.rows("select person_id from raw.members where bioname = 'Elm'") == [("Elm",)]
    assert count(store, "votes") == 48


def test_a_vote_in_both_lobbies(store):
    assert "add --codes abstain=both" in refusal(store, "both_lobbies")
    load(store, "both_lobbies", codes="abstain=both")
    assert store.rows(CODES) == [(1, 23), (6, 24), (10, 1)]
