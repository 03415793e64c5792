"""What the release of format 2 loaded is corrected without its files."""

import shutil
import sys

import pytest

from tests.loaders.legislatures.made_up import CASES, legiscan_of
from tests.loaders.samples import Warehouse
from tests.running import run
from tests.warehouse.test_upgrade import check_out
from warehouse.build import refresh
from warehouse.storage.location import Location

COMPARED = {
    "votes": "congress, chamber, rollnumber, icpsr, cast_code",
    "members": "congress, chamber, icpsr, person_id, bioname, party_code, not_voting",
    "rollcalls": "congress, chamber, rollnumber, rollcall_id, date, vote_question",
    "other_rollcalls": "congress, chamber, rollcall_id, kind",
    "committee_votes": "congress, chamber, rollcall_id, icpsr, name, cast_code",
    "terms": "congress, chamber, label, term_id, own_number",
    "parties": "congress, chamber, party_code, party_name, n_members",
}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return check_out("bebe78e", tmp_path_factory.mktemp("release"))


def state(folder):
    for year, case in ((2021, "one_vote_many_bills"), (2017, "committee_as_chamber")):
        target = folder / f"CO/{year}-{year + 1}_Regular_Session/csv"
        shutil.copytree(next((CASES / case).rglob("csv")), target)
        listed = target / "rollcalls.csv"
        listed.write_text(listed.read_text().replace(",2021-", f",{year}-"))
    (folder / "topics.csv").write_text("congress,chamber,rollnumber,topic\n20210,House,14,Towns\n")
    return []


def with_a_speaker(folder):
    ballots = {id: 3 if id == 101 else 1 + id % 2 for id in range(101, 121)}
    entries = [(n, n, "2023-02-01", "Passage", ballots | {102 + n % 19: 4}) for n in range(1, 101)]
    folder.mkdir()
    for name, text in legiscan_of(entries).items():
        (folder / name).write_text(text)
    return []


def tables(folder):
    folder.mkdir()
    for case in ("ids_lose_zeros", "return_to_party"):
        text = (CASES / case / "votes.csv").read_text()
        (folder / f"{case}.csv").write_text(text.replace(",no\n", ",nein\n"))
    return ["--codes", "yea=ja,nay=nein"]


@pytest.mark.parametrize("write", [state, with_a_speaker, tables])
def test_loaded_rows_become_what_a_fresh_load_gives(release, tmp_path, monkeypatch, write):
    files, path = tmp_path / "files", tmp_path / "w.duckdb"
    options = write(files)
    monkeypatch.setenv("PYTHONPATH", str(release))
    command = [sys.executable, "-P", "-m", "warehouse", "load", files, "--legislature", "Test"]
    run([*command, *options], path)
    fresh = Warehouse(files)
    fresh.load(legislature="Test", codes=options[1] if options else None)
    files.rename(tmp_path / "elsewhere")

    with refresh.editing(Location.find(str(path)), print) as connection:
        upgraded = Warehouse(tmp_path / "elsewhere", connection)
        for table, columns in COMPARED.items():
            query = f"select {columns} from raw.{table} order by all"
            assert upgraded.rows(query) == fresh.rows(query), table
        if write is state:
            assert upgraded.rows("select rollnumber from raw.topics") == [(5,)]
        upgraded.load()  # With the codes that the old release was given.
        query = f"select {COMPARED['votes']} from raw.votes order by all"
        assert upgraded.rows(query) == fresh.rows(query)
