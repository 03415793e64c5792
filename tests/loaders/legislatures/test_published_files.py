"""The published files of other legislatures, and the manual's recipes for them."""

import gzip
import zipfile

import pytest

from tests.loaders.legislatures.made_up import recipe

# What each state calls a vote in committee. The loader knows none of these words.
COMMITTEE_WORDS = {
    "AZ": ".* Committee Action.*",
    "CO": "(?:[^:]{7,}):.*",
    "GA": "",
    "KS": "",
    "MI": "(?i)(reported|referred|recommend|.*adverse roll call).*",
    "RI": "",
}


@pytest.mark.parametrize("state", COMMITTEE_WORDS)
def test_the_committee_rule_agrees_with_each_states_own_words(store, real_data, state):
    store.load(*(real_data / "legislatures/legiscan").glob(f"{state}_*"), legislature=state)
    assert (
        store.rows(f"""
        select kind, vote_question
        from (
            select 'floor' as kind, vote_question from raw.rollcalls
            union select kind, vote_question from raw.other_rollcalls where kind <> 'unrecorded'
        )
        where (kind = 'committee') <> regexp_full_match(vote_question, '{COMMITTEE_WORDS[state]}')
    """)
        == []
    )
    assert store.rows("select count(distinct chamber) from raw.votes") == [(2,)]


@pytest.mark.parametrize("names", [("unvotes", "roll_calls"), ("UNVotesPublished", "COW")])
def test_the_un_vote_on_crimea_has_its_recorded_tally(store, real_data, names):
    files = (real_data / "legislatures/un").iterdir()
    store.load(*(f for f in files if f.name.startswith(names)), legislature="UN", congresses=[68])
    tally = store.rows("""
        select cast_code, count(*)
        from raw.votes join raw.rollcalls using (congress, rollnumber)
        where bill_number like '%68/262' and cast_code <> 9 group by 1 order by 1
    """)
    assert tally == [(1, 100), (6, 11), (10, 58)]


@pytest.mark.parametrize(
    ("title", "files", "where", "expected"),
    [
        # The last column of the file, counted below.
        ("The European Parliament", "european_parliament/rcv_ep1*", "rollnumber = 886", None),
        # Tuition fees passed by 323 to 302, with two tellers a side.
        (
            "The House of Commons",
            "commons/*2010*",
            "rollcall_id = '2010-12-09 150'",
            [(1, 325), (6, 304)],
        ),
        (
            "The Supreme Court",
            "supreme_court/*.zip",
            "vote_desc like 'OBERGEFELL%'",
            [(1, 5), (6, 4)],
        ),
    ],
)
def test_a_recipe_gives_a_file_that_loads(
    store, real_data, monkeypatch, title, files, where, expected
):
    for path in (real_data / "legislatures").glob(files):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                archive.extractall(store.folder)
        else:
            store.write(path.stem, gzip.decompress(path.read_bytes()))
    codes, program, result = recipe(title)
    monkeypatch.chdir(store.folder)
    exec(program, {})
    store.load(store.folder / result, legislature="Example", codes=codes)
    tally = store.rows(f"""
        select cast_code, count(*)
        from raw.votes join raw.rollcalls using (congress, rollnumber)
        where {where} and cast_code in (1, 6) group by 1 order by 1
    """)
    if expected is None:
        last = [
            line.rsplit(b",", 1)[1]
            for line in (store.folder / "rcv_ep1.txt").read_bytes().splitlines()
        ]
        expected = [(1, last.count(b"1")), (6, last.count(b"2"))]
    assert tally == expected


def history(store, real_data, state):
    return store.load(real_data / "legislatures/legiscan_history" / state, legislature=state).notes


@pytest.mark.parametrize(("state", "terms", "empty"), [("AZ", 27, 2), ("CO", 2, 0), ("KS", 11, 1)])
def test_a_states_whole_history_loads_at_once(store, real_data, state, terms, empty):
    notes = history(store, real_data, state)
    assert sum(note.startswith("Passed over") for note in notes) == empty
    assert store.rows("select count(distinct congress) from raw.terms") == [(terms,)]
    assert store.rows("from raw.partial_chambers") == []
    seats = {"AZ": (60, 30), "CO": (65, 35), "KS": (125, 40)}[state]
    assert (
        store.rows(f"""
        select congress, chamber from raw.members group by all
        having count(*) / if(chamber = 'House', {seats[0]}, {seats[1]}) not between 0.9 and 1.1
    """)
        == []
    )


def test_georgias_roll_calls_are_those_that_its_clerks_numbered(store, real_data):
    history(store, real_data, "GA")
    assert store.rows(r"""
        select count(*),
            count(distinct (chamber, date, regexp_extract(vote_question, 'Vote #(\d+)', 1)))
        from raw.rollcalls
    """) == [(1637, 1637)]
    assert store.rows("select count(*) from raw.rollcall_bills") == [(2688,)]


def test_howtheyvotes_matrix_needs_only_its_headings_mapped(store, real_data):
    columns = "member=member.id,state=member.country.code,party=member.group.short_label"
    [path] = (real_data / "legislatures/european_parliament").glob("wide_*")
    store.load(path, legislature="European Parliament", columns=columns)
    assert store.rows("select count(*) - count(distinct person_id) from raw.members") == [(10,)]
