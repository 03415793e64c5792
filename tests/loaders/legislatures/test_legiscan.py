import re

import pytest

import loaders
from tests.loaders.legislatures.made_up import (
    FLOOR,
    HOUSE,
    SENATE,
    legiscan,
    legiscan_of,
    write,
    zipped,
)
from tests.loaders.samples import Warehouse


def test_a_zip_loads_as_downloaded_and_only_once(store):
    store.write("co.zip", zipped(legiscan()))
    plan = store.plan(legislature="Colorado")
    assert (plan.unrecognised, loaders.load(store.connection, plan).notes) == ([], [])
    assert loaders.read_legislature(store.connection) == ("Colorado", "LegiScan CO", "ignored")
    assert store.rows("""
        select person_id, bioname, party_name, district_code, cast_code, bill_number, vote_desc
        from raw.votes
        join raw.members using (congress, chamber, icpsr)
        join raw.parties using (congress, chamber, party_code)
        join raw.rollcalls using (congress, chamber, rollnumber)
        where congress = 20230 and icpsr = 203
    """) == [("203", "Member O'203", "Republican", 3, 6, "HB1", "Roads")]
    assert store.rows("select count(*) from raw.members") == [(30,)]
    assert store.plan().is_empty


def test_committees_are_told_from_the_floor_without_knowing_their_names(store):
    cases = [
        ("House", "House: Third Reading", HOUSE[:11], None),  # The minority walked out.
        ("House", "House: Third Reading", HOUSE[:5], "committee"),
        ("Senate", "Senate Ways and Means: Passed", SENATE[:6], "committee"),
        ("Senate", "Budget", [*SENATE[:3], *HOUSE[:8]], "committee"),
        ("Joint", "Council", [*SENATE[:3], *HOUSE[:3]], "committee"),
        ("Senate", "Election of a judge", [*SENATE, *HOUSE], "joint"),
        ("House", "Voice vote", [], "unrecorded"),
    ]
    write(store, legiscan([case[:3] for case in cases] + FLOOR * 4))
    store.load(legislature="Colorado")
    kinds = dict(store.rows("select rollcall_id::int % 1000, kind from raw.other_rollcalls"))
    assert kinds == {index: case[3] for index, case in enumerate(cases) if case[3]}
    assert store.rows("select count(*) from raw.committee_votes") == [(5 + 6 + 11 + 6 + 30,)]
    assert store.rows("select chamber, max(rollnumber) from raw.votes group by 1 order by 1") == [
        ("House", 9),
        ("Senate", 4),
    ]


def test_a_chamber_that_met_only_in_committee_has_no_floor_vote(store):
    write(store, legiscan([FLOOR[0], ("Senate", "Finance", SENATE[:4])]))
    store.load(legislature="Colorado")
    assert store.rows("select distinct chamber from raw.votes") == [("House",)]


def test_every_chamber_with_no_floor_votes_is_named(store):
    write(store, legiscan([("House", "Third Reading", []), ("Senate", "Finance", SENATE[:4])]))
    [note] = store.load(legislature="Colorado").notes
    assert "no member's vote on the floor of the House or the Senate" in note


def test_sessions_make_the_same_history_in_any_order(store):
    moved = [("House", "Passage", HOUSE[1:]), ("Senate", "Passage", [*SENATE, HOUSE[0]])]
    sessions = [legiscan(year=2021), legiscan(year=2021, special=2), legiscan(moved)]
    paths = [store.write(f"{n}.zip", zipped(files)) for n, files in enumerate(sessions)]
    for path in reversed(paths):
        store.load(path, legislature="Colorado")
    at_once = Warehouse(store.folder)
    at_once.load(legislature="Colorado")
    for table in ("votes", "members", "rollcalls", "terms"):
        assert store.table(table) == at_once.table(table)
    assert store.rows("""
        select congress, label, is_special, chamber
        from raw.members join raw.terms using (congress, chamber)
        where person_id = '101' order by all
    """) == [
        (20210, "2021 session", False, "House"),
        (20212, "2021 special session 2", True, "House"),
        (20230, "2023 session", False, "Senate"),
    ]


def test_without_bills_the_folder_names_the_session(store):
    files = legiscan()
    del files["bills.csv"]
    store.write("a.zip", zipped(files, "TX/2023-2023_88th_Legislature_3rd_Special_Session/csv"))
    store.load(legislature="Texas")
    assert store.rows("select distinct congress from raw.votes") == [(20233,)]


def test_a_session_that_cannot_be_told_from_another_does_not_replace_it(store):
    store.load(*write(store, legiscan(), "regular"), legislature="Colorado")
    special = write(store, legiscan(special=1), "special")[:3]
    assert "is of another term" in store.refusal(*special)


def test_a_later_download_extends_the_session_and_an_earlier_one_is_refused(store):
    early = store.write("early.zip", zipped(legiscan()))
    store.load(early, legislature="Colorado")
    store.load(store.write("late.zip", zipped(legiscan(FLOOR + FLOOR[:1]))))
    assert store.rows("select description from meta.changes where kind = 'new_rollcalls'") == [
        ("1 new roll call: 3.",)
    ]
    assert "--allow-fewer" in store.refusal(early)


def test_a_late_roll_call_renumbers_those_after_it_and_corrects_nothing(store):
    whole = legiscan([*FLOOR, ("House", "House: Amendment", HOUSE[1:])])
    late = "20230002"
    early = {name: re.sub(f".*{late}.*\n", "", text) for name, text in whole.items()}
    store.load(store.write("early.zip", zipped(early)), legislature="Colorado")
    store.load(store.write("late.zip", zipped(whole)))
    assert store.rows("select description from meta.changes where kind <> 'new_chamber'") == [
        ("1 new roll call: 2.",),
        ("1 roll call renumbered: formerly 2. No rollcall_id changed.",),
    ]


@pytest.mark.parametrize("one_by_one", [True, False])
def test_weekly_downloads_may_gather_in_one_folder(store, one_by_one):
    latest = legiscan(FLOOR * 2)
    renamed = latest | {"people.csv": latest["people.csv"].replace("Member", "Rep.")}
    weeks = {"z": legiscan(), "CO_CSV_20230108_f": latest, "CO_CSV_20230115_a": renamed}
    for name, files in weeks.items():
        path = store.write(f"{name}.zip", zipped(files))
        if one_by_one or files is renamed:
            notes = store.load(legislature="Colorado").notes
    assert sum(f"since {path}" in note for note in notes) == 2
    fresh = Warehouse(store.folder)
    fresh.load(path, legislature="Colorado")
    store.load()
    for table in ("votes", "members", "rollcalls"):
        assert store.table(table) == fresh.table(table)
    assert store.plan().is_empty
    store.load(store.folder / "z.zip", allow_fewer=True)
    assert store.rows("select count(*) from raw.rollcalls") == [(len(FLOOR),)]


def test_downloads_that_each_have_votes_of_their_own_are_refused_together(store):
    store.write("CO_CSV_20230108_a.zip", zipped(legiscan()))
    shifted = {name: text.replace("-01-", "-02-") for name, text in legiscan(FLOOR * 2).items()}
    store.write("CO_CSV_20230115_a.zip", zipped(shifted))
    assert "conflict" in store.refusal(legislature="Colorado")


def test_a_later_download_may_have_entered_a_roll_call_anew(store):
    def entries(last_id):
        ballots = [{id: 1 + (id < cut) for id in HOUSE} for cut in (105, 110, 115)]
        ids = (1, 2, last_id)
        return [(id, 1, "2023-02-01", "Passage", b) for id, b in zip(ids, ballots, strict=True)]

    store.load(*write(store, legiscan_of(entries(3))), legislature="Colorado")
    store.load(*write(store, legiscan_of(entries(900))))
    assert store.rows("select rollcall_id from raw.rollcalls order by 1") == [
        ("1",),
        ("2",),
        ("900",),
    ]


def only(name, keep):
    def edit(files):
        header, *lines = files[name].splitlines(keepends=True)
        return files | {name: header + "".join(filter(keep, lines))}

    return edit


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (only("votes.csv", lambda line: int(line.split(",")[1]) % 4), "Votes are missing from"),
        (only("votes.csv", lambda line: int(line[:8]) % 2), "it lacks"),
        (only("people.csv", lambda line: ",R," in line), "people.csv lacks 15 of the voters"),
        (only("rollcalls.csv", lambda line: "House" in line), "line 22: roll call 20230001 is"),
        (lambda files: {"votes.csv": files["votes.csv"]}, "need the file with the columns"),
        (lambda f: f | {"votes.csv": f["votes.csv"].replace(",2,", ",7,")}, "expected 1-4. So it"),
    ],
)
def test_filtered_or_broken_files_are_refused(store, edit, message):
    write(store, edit(legiscan(FLOOR * 4)))
    assert message in store.refusal(legislature="Colorado")
