import json
from pathlib import Path

import pyarrow.dataset
import pyarrow.parquet
import pytest
from filelock import FileLock

from tests.running import rollcall
from tests.warehouse.export.tiny import differences, published_names
from warehouse import WarehouseError


@pytest.fixture
def folder(tmp_path):
    return tmp_path / 'Zoë\'s "own" data [1]'


def read(folder):
    return pyarrow.dataset.dataset(folder, partitioning="hive").to_table()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_arrow_reads_back_every_published_row(recent, folder):
    demo_path, demo = recent
    assert "SIMULATED" in rollcall(
        "export", "--parquet", folder, "--all-pairs", warehouse=demo_path
    )
    names = published_names(demo)
    assert {(path.parent.name, path.name) for path in folder.glob("[!.]*/*")} == set(names)
    for schema, name in names:
        exported = read(folder / schema / name)
        demo.register("exported", exported)
        original = (
            f"select {', '.join(map(json.dumps, exported.column_names))} from {schema}.{name}"
        )
        assert set(exported.column_names) == set(demo.sql(f"from {schema}.{name}").columns)
        assert differences(demo, original, "from exported") == 0, name
    for file in folder.rglob("*.parquet"):
        assert pyarrow.parquet.read_metadata(file).metadata[b"comment"].startswith(b"SIMULATED")
    assert (folder / "_SIMULATED.txt").exists()


def test_large_tables_are_split_by_congress_and_described(tiny, folder):
    tiny.export("--parquet", folder)
    votes = folder / "main/votes"
    assert sorted(path.name for path in votes.iterdir()) == ["congress=1", "congress=2"]
    assert "congress" not in pyarrow.parquet.read_schema(votes / "congress=1/data.parquet").names
    assert [path.name for path in (folder / "main/agreement").iterdir()] == ["congress=1"]
    tables = json.loads((folder / "_tables.json").read_text())["tables"]
    [members] = [table for table in tables if table["folder"] == "main/members"]
    assert (members["rows"], members["columns"][3]["comment"]) == (6, "As written: é.")
    assert not (folder / "_SIMULATED.txt").exists()


def test_a_second_export_removes_stale_files_and_keeps_the_users(tiny, folder):
    tiny.export("--parquet", folder, "--all-pairs")
    own = [folder / "notes.txt", folder / "main/person_agreement/congress=1/data copy.parquet"]
    for path in own:
        path.write_text("mine")
    tiny.change("delete from raw.votes where congress = 2; drop table person_agreement")
    tiny.export("--parquet", folder)
    assert [path.name for path in (folder / "main/votes").iterdir()] == ["congress=1"]
    assert list(contents(folder / "main/person_agreement")) == own[1:]
    assert [path.read_text() for path in own] == ["mine", "mine"]


def test_pairs_are_repeated_on_request_and_stay_until_declined(tiny, folder):
    def tables():
        return {path.name for path in (folder / "main").iterdir()}

    assert "--all-pairs" in tiny.export("--parquet", folder)
    assert tables() == {"agreement", "members", "votes"}
    tiny.export("--parquet", folder, "--all-pairs")
    tiny.change("update person_agreement set shared_votes = 4")
    tiny.export("--parquet", folder)
    assert read(folder / "main/person_agreement")["shared_votes"].to_pylist() == [4, 4]
    tiny.export("--parquet", folder, "--no-all-pairs")
    assert tables() == {"agreement", "members", "votes"}


def test_a_table_that_empties_keeps_its_columns(tiny, folder):
    tiny.export("--parquet", folder)
    tiny.change("delete from raw.votes")
    tiny.export("--parquet", folder)
    votes = read(folder / "main/votes")
    assert (votes.num_rows, votes.column_names[:2]) == (0, ["congress", "chamber"])


@pytest.mark.parametrize("was_exported", [False, True])
def test_a_users_file_under_our_name_stops_the_export(tiny, folder, was_exported):
    if was_exported:
        tiny.export("--parquet", folder)
    own = folder / "main/members/data.parquet"
    own.parent.mkdir(parents=True, exist_ok=True)
    own.write_text("mine")
    before = contents(folder / "main")
    tiny.change("delete from raw.votes where congress = 2")
    assert str(own) in tiny.refuse("--parquet", folder)
    assert contents(folder / "main") == before


@pytest.mark.parametrize(
    ("accident", "message"),
    [(KeyboardInterrupt, "Aborted"), (PermissionError, "Close any program")],
)
def test_an_interrupted_export_is_finished_by_the_next(
    tiny, folder, monkeypatch, accident, message
):
    tiny.export("--parquet", folder)
    tiny.change("delete from raw.votes where congress = 2; update raw.votes set cast_code = 6")
    replace = Path.replace

    def interrupt(self, target):
        replace(self, target)
        if "votes" in Path(target).parts:
            raise accident

    with (
        monkeypatch.context() as patch,
        pytest.raises((AssertionError, WarehouseError), match=message),
    ):
        patch.setattr(Path, "replace", interrupt)
        tiny.export("--parquet", folder)
    tiny.export("--parquet", folder)
    assert read(folder / "main/votes")["cast_code"].to_pylist() == [6, 6, 6]


def test_simulated_data_never_replaces_real_data(tiny, folder):
    tiny.change("update meta.warehouse set is_simulated = true")
    tiny.export("--parquet", folder)
    tiny.change("update meta.warehouse set is_simulated = false")
    tiny.export("--parquet", folder)
    assert not (folder / "_SIMULATED.txt").exists()
    tiny.change("update meta.warehouse set is_simulated = true")
    assert "real data" in tiny.refuse("--parquet", folder)


def test_mistakes_get_a_plain_message(tiny, folder):
    assert "Give either" in tiny.refuse()
    assert "local folder" in tiny.refuse("--parquet", "s3://bucket/votes")
    assert "is a file" in tiny.refuse("--parquet", tiny.path)
    tiny.export("--parquet", folder)
    with FileLock(folder / ".rollcall-export/lock"):
        assert "Another export" in tiny.refuse("--parquet", folder)
    (folder / ".rollcall-export/files.json").write_text("[")
    assert "damaged" in tiny.refuse("--parquet", folder)
