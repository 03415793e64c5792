"""Files that come back changed, and the ones that only look as if they had."""

import random
import re
from dataclasses import replace
from datetime import date

import pytest

import loaders
from tests.loaders.legislatures.made_up import FLOOR, legiscan, write
from tests.loaders.legislatures.test_invariants import HELD, Term

OPTIONS = {"legislature": "Test", "codes": "yea=1,nay=6,absent=9"}
FIRST = Term.draw(random.Random(1), "2023", date(2023, 1, 1))
OTHER = Term.draw(random.Random(2), "2024", date(2024, 1, 1))


def load(store, text, name="v.csv", **options):
    return store.load(store.write(name, text), **OPTIONS | options).notes


def split(term, label):
    """Give the term's last four roll calls another label."""
    return "".join(
        line.replace(term.label, label, 1)
        if line.split(",")[2] in ("11", "12", "13", "14")
        else line
        for line in term.text().splitlines(keepends=True)
    )


def test_part_of_a_term_moves_out_and_back(store):
    for text, terms in ((FIRST.text(), 1), (split(FIRST, "2032"), 2), (FIRST.text(), 1)):
        load(store, text)
        assert store.rows("select count(distinct congress), count(*) from raw.votes") == [
            (terms, 196)
        ]
        assert store.rows("from raw.partial_chambers") == []


def test_a_move_may_correct_votes_and_ids_too(store):
    load(store, FIRST.text())
    corrected = replace(FIRST, label="2022", ballots=((6,) * 14, *FIRST.ballots[1:]))
    load(store, corrected.text().replace(",Test,", ",Test,2022-"))
    assert store.rows("select congress, count(*) from raw.votes group by all") == [(2022, 196)]


def test_two_terms_become_one_whose_roll_calls_are_numbered_through(store):
    load(store, FIRST.text(), "a.csv")
    load(store, OTHER.text(), "b.csv")
    _, _, later = re.sub(
        r"(?m)^2024,Test,(\d+)", lambda m: f"2023,Test,{int(m[1]) + 14}", OTHER.text()
    ).partition("\n")
    load(store, FIRST.text() + later, "both.csv")
    assert store.rows("select congress, count(*) from raw.votes group by all") == [(2023, 392)]


def test_a_forgotten_roll_call_may_shift_the_numbers_of_the_rest(store):
    lines = FIRST.text().splitlines(keepends=True)
    lacking = "".join(line for line in lines if not line.startswith("2023,Test,1,"))
    load(store, re.sub(r"(?<=,Test,)\d+", lambda m: str(int(m[0]) - 1), lacking))
    load(store, FIRST.text())
    assert store.rows(HELD) == sorted(FIRST.rows())


def test_a_term_that_its_file_no_longer_holds_stays_and_is_named(store):
    load(store, replace(FIRST, label="2032", start=date(2032, 1, 1)).text())
    [note] = load(store, FIRST.text())
    assert "no longer holds Test, 2032, which stays loaded" in note
    assert store.rows("select count(*) from raw.terms") == [(2,)]


def test_votes_that_move_only_in_part_are_refused(store):
    load(store, FIRST.text())
    store.write("v.csv", replace(FIRST, label="2022", ballots=FIRST.ballots[:9]).text())
    assert "They would count twice. Give all of them again" in store.refusal()


def test_a_council_that_mostly_agrees_is_not_taken_for_its_last_term(store):
    for year, dissenter in ((2023, 0), (2024, 1)):
        dissent = tuple(6 if member == dissenter else 1 for member in range(9))
        load(store, Term(str(year), None, (dissent, *[(1,) * 9] * 20)).text())
    assert store.rows("select count(*) from raw.terms") == [(2,)]


@pytest.mark.parametrize("start", [FIRST.start, None], ids=["dated", "undated"])
def test_one_members_votes_may_all_be_corrected(store, start):
    load(store, replace(FIRST, start=start).text())
    turned = replace(FIRST, start=start, ballots=tuple((6, *row[1:]) for row in FIRST.ballots))
    load(store, turned.text())
    assert store.rows(HELD) == sorted(turned.rows())


def test_names_may_give_way_to_ids(store):
    load(store, "member,a,b\nAl Roy,1,6\nBo Day,6,1\nCy Lee,6,6\n")
    load(store, "term,member,name,a,b\n5,1,Al Roy,1,6\n5,2,Bo Day,6,1\n5,3,Cy Lee,6,6\n")
    assert store.rows("select congress, person_id from raw.members") == [(5, id) for id in "123"]


def test_an_earlier_download_does_not_take_away_committee_votes(store):
    committee = [("House", "Ways", range(101, 106))] * 3
    store.load(*write(store, legiscan(FLOOR + committee)), legislature="Colorado")
    write(store, legiscan(FLOOR + committee[:1]))
    assert "lacks 10 of the 15 committee votes" in store.refusal()


def test_every_date_may_be_corrected(store):
    load(store, FIRST.text())
    load(store, replace(FIRST, start=date(2023, 6, 1)).text())
    assert store.rows("select min(date) from raw.rollcalls") == [(date(2023, 6, 2),)]


def test_topics_and_governments_follow_a_term_that_is_renumbered(store):
    text = replace(OTHER, label="Fall 2023").text().replace(",date\n", ",date,party\n")
    store.write("government.csv", "term,government\n2023,Red\n2,Blue\n")
    store.write("topics.csv", "congress,chamber,rollnumber,topic\n2023,Test,2,Roads\n")
    header, _, body = text.partition("\n")
    store.write("fall.csv", f"{header}\n" + body.replace("\n", ",Red\n"))
    store.load(**OPTIONS)
    [note] = load(store, replace(FIRST, label="Spring 2023").text())
    assert "1 is Spring 2023, 2 is Fall 2023. Loaded terms were renumbered" in note
    assert store.table("topics") == [(2, "Test", 2, "user", "Roads")]
    assert store.table("governments") == [(2, None, "Red")]
    assert store.plan(store.folder / "fall.csv", store.folder / "topics.csv").is_empty


def test_what_a_file_no_longer_has_of_its_chamber_goes(store):
    load(store, "member,party,a,b\nx,Red,1,6\ny,Blue,6,1\n")
    load(store, "member,a,b\nx,1,6\ny,6,1\n")
    assert store.table("parties") == []


def test_each_file_keeps_its_own_codes(store):
    load(store, FIRST.text(), "a.csv")
    load(store, OTHER.text(), "b.csv", codes="yea=6,nay=1,absent=9")
    longer = replace(FIRST, ballots=FIRST.ballots + OTHER.ballots[:1])
    store.write("a.csv", longer.text())
    store.load()
    assert [row for row in store.rows(HELD) if row[0] == "2023"] == sorted(longer.rows())


def test_sessions_with_no_number_of_their_own_are_terms_too(store):
    sessions = {"Regular_Session": 0, "Veto_Session": 1, "9th_Special": 2, "10th_Special": 3}
    for title, shift in sessions.items():
        files = legiscan(FLOOR, special=shift)
        write(
            store,
            {n: text for n, text in files.items() if n != "bills.csv"},
            f"LA/2023-2023_{title}/csv",
        )
    store.load(legislature="Louisiana")
    assert store.rows("select distinct congress, label from raw.terms order by 1") == [
        (20230, "2023 session"),
        (20239, "2023 special session 9"),
        (20240, "2023 special session 10"),
        (20241, "2023 veto session"),
    ]
    store.load(*write(store, legiscan(state="LA", year=2024), "next"))
    assert store.rows("select distinct label from raw.terms where congress = 20240") == [
        ("2024 session",)
    ]


def test_a_session_moves_once_its_bills_name_it(store):
    files = write(store, legiscan(special=1))
    store.load(*files[:3], legislature="Colorado")
    store.load(*files)
    assert store.rows("select distinct congress from raw.votes") == [(20231,)]


def test_a_newer_reader_reads_a_bundle_again_but_brings_back_nothing_unloaded(store):
    load(store, FIRST.text(), "a.csv")
    load(store, split(OTHER, "2025"), "b.csv")
    loaders.unload(store.connection, [2025])
    store.connection.execute(
        "update meta.sources set reader_version = 1; update raw.rollcalls set vote_result = 'old'"
    )
    plan = loaders.plan_load(store.connection, [])
    assert "b.csv. Every row is kept" in plan.notes[0]
    loaders.load(store.connection, plan)
    query = "select distinct congress, vote_result from raw.rollcalls order by 1"
    assert store.rows(query) == [(2023, None), (2024, "old")]


def test_a_term_too_small_to_prove_a_copy_is_kept_and_named(store):
    text = "term,member,rollcall,vote\n" + "".join(
        f"2023,{member},{rollcall},{1 if member in yeas else 6}\n"
        for rollcall, yeas in enumerate(("AB", "AC"), 1)
        for member in "ABC"
    )
    load(store, text, "a.csv")
    [note] = load(store, text.replace("2023,", "2024,"), "b.csv")
    assert "have the same votes" in note and "unload --terms 2023" in note
    assert store.rows("select count(distinct congress), count(*) from raw.votes") == [(2, 12)]
