"""Part of a chamber is never taken for the whole."""

import pandas as pd
import pytest

import loaders
from loaders import upgrading
from tests.loaders.samples import IDS, joined, members, ord_file, rollcalls, votes
from warehouse.build import loading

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


def marks(store):
    return store.rows("select congress, chamber, table_name, fault from raw.partial_chambers")


def small_senate(store, ballots, listed=None):
    """Write a Senate of four. `ballots` maps roll calls to cast codes, where '-' is no row."""
    seats = ["1,AK,100,Alder", "2,AL,100,Birch", "3,AR,200,Cedar", "4,AZ,200,Dogwood"]
    files = {
        "members": ["icpsr,state_abbrev,party_code,bioname", *seats],
        "votes": ["rollnumber,icpsr,cast_code"]
        + [
            f"{number},{icpsr},{code}"
            for number, codes in ballots.items()
            for icpsr, code in enumerate(codes, 1)
            if code != "-"
        ],
        "rollcalls": ["rollnumber,date,yea_count,nay_count"]
        + [f"{number},1980-05-07,2,2" for number in listed or ballots],
    }
    return [
        store.write(
            f"{name}.csv",
            f"congress,chamber,{header}\n" + "".join(f"96,Senate,{r}\n" for r in rows),
        )
        for name, (header, *rows) in files.items()
    ]


WHOLE = dict.fromkeys(range(1, 6), "1166")
CASES = {
    "some members only": (
        ({1: "116-", 2: "161-"},),
        "votes.csv: Votes are missing from 2 of 2 roll calls of Senate 96: roll call 1 was 2-2, "
        "and the votes add up to 2-1. See rollcalls.csv.",
    ),
    "one party": (
        ({1: "16--", 2: "16--"},),
        "votes.csv: There are votes for only 2 of the 4 members of Senate 96. See members.csv.",
    ),
    "some roll calls only": (
        ({2: "1166", 5: "1166"},),
        "votes.csv: The votes file has only 2 of the first 5 roll calls of Senate 96: "
        "it lacks 1, 3-4.",
    ),
    "nay recoded as zero": (({1: "1100", 2: "0011"},), "votes.csv: Senate 96 has no nay on any"),
    "nay recoded as absent": (({1: "1199", 2: "9911"},), "votes.csv: Senate 96 has no nay on any"),
    "nays only": (({1: "--66", 2: "66--"},), "votes.csv: Senate 96 has no yea on any"),
    "partial roll calls file": (
        (WHOLE, [4]),
        "rollcalls.csv: The rollcalls file has only 1 of the first 4 roll calls of Senate 96",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_filtered_chamber_is_refused_or_marked_until_whole_files_replace_it(store, case):
    arguments, evidence = CASES[case]
    small_senate(store, *arguments)
    message = store.refusal()
    assert message.startswith(evidence)
    assert "--allow-fewer" in message
    assert "Senate 96 is marked incomplete." in store.load(allow_fewer=True).notes[0]
    [(reason,)] = store.rows("select reason from raw.partial_chambers")
    assert reason in message
    small_senate(store, WHOLE)
    assert "Senate 96 is no longer partial." in store.load().notes
    assert marks(store) == []


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
def test_a_filter_is_found_whichever_file_comes_last(store, order):
    files = small_senate(store, {1: "116-", 2: "161-"})
    with pytest.raises(loaders.LoadError, match=r"votes\.csv: Votes are missing") as caught:
        for index in order:
            store.load(files[index])
    assert ("loaded earlier" in str(caught.value)) == (order.index(1) < order.index(2))


def test_allowing_one_file_covers_its_companions_but_not_the_next_filtered_file(store):
    members_file, votes_file, rollcalls_file = small_senate(store, {2: "1166"}, listed=[1, 2])
    store.load(votes_file, allow_fewer=True)
    store.load(members_file, rollcalls_file)
    assert marks(store) == [(96, "Senate", "votes", "gaps")]
    small_senate(store, {2: "1166", 3: "1166"})
    assert "it lacks 1." in store.refusal(votes_file)


def test_votes_that_replaced_fuller_ones_stay_marked_until_they_are_replaced(store):
    whole = store.write("whole.csv", votes())
    store.load(whole)
    store.load(store.write("start.csv", votes(rollcalls=2)), allow_fewer=True)
    store.load(store.write("m.csv", members()))
    assert marks(store) == [(90, "Senate", "votes", "replaced")]
    store.load(whole)
    assert marks(store) == []


def test_a_cut_ord_file_is_marked_until_a_csv_replaces_its_votes(store):
    text = ord_file()
    for icpsr, state in zip(IDS, (81, 61, 42, 71), strict=False):
        text = text.replace(f"{icpsr}41", f"{icpsr}{state}")
    store.load(store.write("sen90kh.ord", text), allow_fewer=True)
    assert marks(store) == [(90, "Senate", "votes", "truncated")]
    store.load(store.write("v.csv", votes()))
    assert marks(store) == []


@pytest.mark.parametrize(
    "ballots",
    [{1: "1111"}, {1: "9997"}, {1: "116-", 2: "161-"}, dict.fromkeys(range(1, 61), "1166")],
    ids=["unanimous", "nobody voted", "one member never voted", "a long example"],
)
def test_a_small_chamber_that_nothing_contradicts_is_whole(store, ballots):
    store.load(*small_senate(store, ballots)[:2])
    assert marks(store) == []


def test_in_session_the_members_file_may_list_those_who_have_not_voted_yet(store):
    tallied = rollcalls(yeas=(3, 5, 9)).replace(",3,7,", ",3,2,").replace(",5,5,", ",5,0,")
    store.write("r.csv", tallied)
    store.write("m.csv", members())
    store.write("v.csv", votes(rollcalls=2, ids=IDS[:5]))
    store.load()
    assert marks(store) == []


def test_votes_may_trail_the_roll_calls_file_by_months_only_in_the_newest_congress(store):
    store.write("v.csv", votes(rollcalls=2))
    store.write("r.csv", rollcalls(["1967-01-11", "1967-02-01", "1968-10-01"]))
    store.write("next.csv", votes(91))
    assert "stop on 1967-02-01, and its roll calls on 1968-10-01" in store.refusal()
    (store.folder / "next.csv").unlink()
    assert "only 2 of the 3 roll calls" in store.load().notes[0]
    assert marks(store) == []


def test_an_upgrade_marks_what_an_earlier_release_loaded(store):
    small_senate(store, {2: "1166", 5: "1166"})
    store.write("whole.csv", votes())
    store.load(allow_fewer=True)
    store.rows("delete from raw.partial_chambers")
    for path in store.folder.iterdir():
        path.unlink()
    [note] = upgrading.from_format_1(store.connection)
    assert "votes.csv: The votes file has only 2 of the first 5" in note
    assert marks(store) == [(96, "Senate", "votes", "gaps")]


def test_a_president_whom_the_members_lack_is_known_from_the_seed(store):
    def load(*paths):
        loading.load(store.connection, store.plan(*paths), lambda _: None)

    def without_president(text):
        return "".join(line for line in text.splitlines(True) if "President" not in line)

    presidents = "select congress, bioname, party_code from raw.members where icpsr = 99903"
    store.write("m.csv", without_president(joined(members(), members(89), members(80))))
    store.write("v.csv", joined(votes(ids=[*IDS, 99903]), votes(89)))
    load()
    assert store.rows(presidents) == [(90, "JOHNSON, Lyndon B.", 100)]
    load(store.write("listed.csv", members()))
    assert store.rows(presidents) == [(90, "CHIEF, Pat", 100)]
    with pytest.raises(loaders.LoadError, match="icpsr 99903 votes in Senate 80 but is missing"):
        load(store.write("early.csv", votes(80, ids=[*IDS, 99903])))


@pytest.fixture(scope="module")
def senate_116(real_data):
    return {
        kind: pd.read_csv(real_data / "voteview" / f"S116_{kind}.csv.gz")
        for kind in ("votes", "members", "rollcalls")
    }


# What each keeps of the members, of the roll calls and of the votes, and the evidence that is left
# when all the files are filtered alike and there is no roll calls file.
REAL_FILTERS = {
    "Democrats": ("party_code == 100", None, None, "of one party, code 100"),
    "their caucus": ("party_code != 200", None, None, "of the 50 states"),
    "one state": ("state_abbrev == 'OH'", None, None, "Only 1 of the 50 states"),
    "the South": ("40 <= state_icpsr < 50", None, None, "Only 10 of the 50 states"),
    "the older": ("born < 1965", None, None, "Only"),
    "bills": (None, "bill_number.str.match('S|H', na=False)", None, "it lacks"),
    "the second year": (None, "date >= '2020'", None, "it lacks 1-428"),
    "yeas": (None, None, "cast_code == 1", "no nay"),
    "no absences": (None, None, "cast_code <= 6", "as when absences"),
}


@pytest.mark.parametrize("name", REAL_FILTERS)
def test_a_real_senate_is_refused_however_it_was_filtered(store, senate_116, name):
    *conditions, evidence = REAL_FILTERS[name]
    seats, calls, cast = (
        senate_116[kind].query(condition) if condition else senate_116[kind]
        for kind, condition in zip(("members", "rollcalls", "votes"), conditions, strict=True)
    )
    cast = cast[cast.icpsr.isin(seats.icpsr) & cast.rollnumber.isin(calls.rollnumber)]
    store.write("votes.csv", cast.to_csv(index=False))
    required = ["congress", "chamber", "icpsr", "state_abbrev", "party_code", "bioname"]
    store.write("members.csv", seats[required].to_csv(index=False))
    message = store.refusal()
    assert message.startswith("votes.csv: ")
    assert evidence in message


def test_a_minor_party_without_votes_is_missed_beside_the_whole_members(store, senate_116):
    seats, cast = senate_116["members"], senate_116["votes"]
    store.write("members.csv", seats.to_csv(index=False))
    kept = cast[cast.icpsr.isin(seats.icpsr[seats.party_code != 328])]
    store.write("votes.csv", kept.to_csv(index=False))
    assert "No member of party 328 has a vote in Senate 116." in store.refusal()


@pytest.mark.parametrize("last", [1, 25, 600])
def test_a_real_senate_in_session_loads_unmarked(store, senate_116, last):
    tables = senate_116 | {"votes": senate_116["votes"].query(f"rollnumber <= {last}")}
    for kind, table in tables.items():
        store.write(f"{kind}.csv", table.to_csv(index=False))
    assert f"only {last} of the 720 roll calls" in store.load().notes[0]
    assert marks(store) == []


def test_no_real_chamber_is_marked(corpus):
    assert corpus.sql("select count(distinct (congress, chamber)) from raw.votes").fetchall() == [
        (235,)
    ]
    assert corpus.sql("from raw.partial_chambers").fetchall() == []
