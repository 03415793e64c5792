"""Part of a chamber is never taken for the whole."""

import pytest

from tests.loaders.samples import IDS, members, rollcalls, votes

LINE_4 = "90,Senate,1,1003,1,99.5\n"


def test_a_voter_missing_from_members_is_named_with_both_files(store):
    store.write("v.csv", votes())
    store.write("m.csv", members(ids=IDS[1:]))
    assert store.refusal().startswith(
        "v.csv, line 2: icpsr 1001 votes in Senate 90 but is missing from the members in m.csv."
    )


def test_a_partial_file_replaces_a_fuller_chamber_only_when_allowed(store):
    store.load(store.write("full.csv", votes()))
    partial = store.write("partial.csv", votes(rollcalls=2))
    assert "has 20 rows for the votes of Senate 90, and the warehouse 30" in store.refusal(partial)
    assert "is marked incomplete" in store.load(partial, allow_fewer=True).notes[0]
    assert len(store.table("votes")) == 20


def test_a_correction_goes_through_with_a_note_but_a_lost_roll_call_does_not(store):
    full = votes(rollcalls=200)
    store.load(store.write("v.csv", full))
    renumbered = store.write("v.csv", full.replace("Senate,7,", "Senate,201,"))
    assert "lacks roll calls 7 of Senate 90" in store.refusal(renumbered)
    report = store.load(store.write("v.csv", full.replace(LINE_4, "")))
    assert "taken as a correction" in report.notes[0]
    assert len(store.table("votes")) == 1999


def test_a_last_roll_call_that_is_thin_across_all_ids_is_not_a_truncation(store):
    text = votes()
    for icpsr in (1002, 1004, 1006, 1008):
        text = text.replace(f"90,Senate,3,{icpsr},1,99.5\n", "")
    assert store.load(store.write("v.csv", text)).row_counts == {"votes": 26}


@pytest.mark.parametrize(
    ("votes_text", "expected"),
    [
        (votes(rollcalls=2), "has votes for only 2 of the 3 roll calls"),
        (votes(rollcalls=4), "The rollcalls file of Senate 90 ends at 3 of 4"),
    ],
    ids=["votes", "rollcalls"],
)
def test_files_that_cover_different_ground_get_a_note(store, votes_text, expected):
    for name, text in (("v.csv", votes_text), ("m.csv", members()), ("r.csv", rollcalls())):
        store.write(name, text)
    (note,) = store.load().notes
    assert expected in note
