"""What is published for the made-up cases in tests/loaders/cases, several to a warehouse."""

import shutil
from datetime import date

import pandas as pd
import pytest
from filelock import FileLock

import warehouse
from tests.loaders.legislatures.made_up import CASES
from tests.running import rollcall

# Each case is a session of its own, under ids of its own.
SESSIONS = {
    2011: "one_vote_many_bills",
    2015: "speaker_most_absent",
    2021: "last_day_not_by_date",
    2025: "committee_as_chamber",
}
RESULTS = ["failed", "Passed", "not agreed to", "Motion carried", "Veto sustained", "FALSE"]


def write_state(folder):
    for year, case in SESSIONS.items():
        target = folder / f"CO/{year}-{year + 1}_Regular_Session/csv"
        shutil.copytree(next((CASES / case).rglob("csv")), target)
        text = (target / "rollcalls.csv").read_text()
        text = text.replace(",2021-", f",{year}-").replace(",2022-", f",{year + 1}-")
        (target / "rollcalls.csv").write_text(text.replace("#2,5,3", "#2,6,3"))
    (folder / "CO/2011-2012_Regular_Session/csv/bills.csv").write_text(
        "bill_id,bill_number,title\n"
        + "".join(f"{id},HB0{id},Town no. {id}\n" for id in (*range(100, 104), *range(200, 211)))
        + "211,SB7,Weirs\n"
    )


def write_tables(folder):
    folder.mkdir()
    spells = pd.read_csv(CASES / "return_to_party/votes.csv")
    outcomes = pd.read_csv(CASES / "no_outcomes/votes.csv")
    loose = pd.read_csv(CASES / "independents_defect/fraktionslos.csv")
    tables = {
        # Its numbers run against its dates.
        "Spells": spells.assign(rollcall=7 - spells.rollcall),
        "Outcomes": outcomes.assign(result=[RESULTS[n - 1] for n in outcomes.rollcall]),
        "Known": loose,
        "Named": loose.replace("fraktionslos", "Free, lone"),
        "Party": loose.replace("fraktionslos", "Loose"),
    }
    for chamber, table in tables.items():
        table = table.assign(chamber=chamber, member=chamber + " " + table.member)
        table.to_csv(folder / f"{chamber}.csv", index=False)


def built(shared_folder, name, write, *options):
    folder = shared_folder / name
    with FileLock(shared_folder / f"{name}.lock"):
        if not (folder / "w.duckdb").exists():
            folder.mkdir()
            write(folder / "files")
            arguments = [folder / "files", "--legislature", "Test", *options]
            rollcall("build", *arguments, warehouse=folder / "w.duckdb")
    return warehouse.connect(folder / "w.duckdb")


@pytest.fixture
def state(shared_folder):
    with built(shared_folder, "made_up_state", write_state) as connection:
        yield lambda query: connection.execute(query).fetchall()


@pytest.fixture
def tables(shared_folder):
    setting = "--set=independents=Wild,Free, lone"
    with built(shared_folder, "made_up_tables", write_tables, setting) as connection:
        yield lambda query: connection.execute(query).fetchall()


def test_a_vote_on_many_bills_counts_once_and_is_found_under_each(state):
    assert state("select count(*) from rollcalls where congress = 20110 and is_contested") == [(5,)]
    assert state("""
        select rollnumber, count(*), count(distinct rollcall_id) from rollcall_bills
        where congress = 20110 group by all order by all
    """) == [(1, 1, 1), (2, 1, 1), (3, 1, 1), (4, 1, 1), (5, 12, 12)]
    found = "select rollnumber, bill_id, bill_number, description from find_rollcalls('{}', 20110)"
    assert state(found.format("hb 207")) == [(5, "HB207", "HB0207", "Town no. 207")]
    assert state(found.format("weirs")) == [(5, "SB7", "SB7", "Weirs")]
    assert state(found.format("calendar")) == [(5, "HB200", "HB0200", "Town no. 200")]


def test_a_roll_that_is_short_of_its_tally_is_marked(state):
    query = "select missing_votes from rollcalls where congress = 20110 order by rollnumber"
    assert state(query) == [(0,), (1,), (0,), (0,), (0,)]


def test_whoever_presides_is_marked_as_inferred_and_is_no_absentee(state):
    assert state("""
        select congress, name, is_speaker_inferred, missed_votes, seat_share
        from members where is_speaker
    """) == [(20150, "Pat Hazel", True, None, 1)]
    assert state("select name from absences where congress = 20150 and missed_votes > 0") == [
        ("Pat Alder",)
    ]
    assert state("select distinct is_speaker from members where congress <> 20150") == [(None,)]


def test_service_follows_dates_and_not_ids(state):
    assert state("select distinct first_day, last_day from members where congress = 20210") == [
        (date(2021, 2, 1), date(2022, 5, 20))
    ]


def test_a_committee_is_not_the_chamber(state):
    assert state("from chambers where congress = 20250") == []
    assert state("select kind, count(*) from other_rollcalls group by all") == [("committee", 6)]


def test_a_return_to_a_party_is_a_spell(tables):
    query = "select name, party_name, day(first_vote_date), day(last_vote_date) from party_spells"
    assert tables(query) == [
        ("Spells Alder", "Hill", 1, 2),
        ("Spells Alder", "Vale", 3, 4),
        ("Spells Alder", "Hill", 5, 6),
    ]


def test_a_stated_result_gives_the_outcome(tables):
    query = "select result, is_passed from rollcalls where chamber = 'Outcomes' order by rollnumber"
    assert tables(query) == list(zip(RESULTS, [False, True, False, True, None, False], strict=True))


def test_members_of_no_party_have_no_line_to_defect_from(tables):
    assert tables("""
        select distinct chamber from party_defections where party_name not in ('Hill', 'Vale')
    """) == [("Party",)]
    assert tables("""
        select party_name, cohesion is null from parties
        where party_name not in ('Hill', 'Vale') order by all
    """) == [("Free, lone", True), ("Loose", False), ("fraktionslos", True)]
    [(reason,)] = tables("select reason from meta.skipped where analysis = 'independents'")
    assert "wild" in reason
