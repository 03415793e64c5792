"""Zip, JSON, Parquet and joined files load; other data is named with the way out."""

import gzip
import io
import json
import zipfile

import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest

from loaders.engine import record
from loaders.reading import objects
from tests.loaders.samples import Warehouse, members, rollcalls, votes

FILES = {"S090_votes": votes(), "S090_members": members(), "S090_rollcalls": rollcalls()}
TABLES = ("votes", "members", "rollcalls")


def frame(text):
    return pd.read_csv(io.StringIO(text))


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def as_json(text):
    return frame(text).to_json(orient="records", force_ascii=False)


def without_nulls(text):
    rows = json.loads(as_json(text))
    return json.dumps([{k: v for k, v in r.items() if v is not None} for r in rows], indent=2)


def joined_on(*keys):
    return frame(votes() + "90,Senate,3,99903,1,\n").merge(frame(members()), "left", list(keys))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    store = Warehouse(tmp_path_factory.mktemp("clean"))
    for name, text in FILES.items():
        store.write(f"{name}.csv", text)
    store.load()
    return {table: store.table(table) for table in TABLES}


@pytest.mark.parametrize(
    ("suffix", "save"),
    [
        ("json", as_json),
        ("jsonl", lambda text: frame(text).to_json(orient="records", lines=True)),
        ("json.gz", without_nulls),
        ("parquet", lambda text: frame(text).to_parquet()),
        ("csv.zip", lambda text: zipped({"a.csv": text})),
        ("zip", lambda text: zipped({"x\\a.csv.gz": gzip.compress(text.encode())})),
        ("parquet.zip", lambda text: zipped({"../a": frame(text).to_parquet()})),
    ],
)
def test_each_format_gives_the_rows_of_the_csv(store, clean, suffix, save):
    for name, text in FILES.items():
        store.write(f"{name}.{suffix}", save(text))
    assert store.load().notes == []
    assert {table: store.table(table) for table in TABLES} == clean
    assert store.plan().is_empty


def test_parquet_may_hold_timestamps_and_categories(store, clean):
    table = frame(rollcalls()).astype({"date": "datetime64[ns]", "chamber": "category"})
    store.load(store.write("r.parquet", table.to_parquet()))
    assert store.table("rollcalls") == clean["rollcalls"]


def test_an_archive_is_read_like_a_folder(store, clean, monkeypatch):
    monkeypatch.setattr(record, "_SETTLED_SECONDS", -1)
    files = {f"data/{name}.csv": text for name, text in FILES.items()}
    extras = {"data/": "", "__MACOSX/data/S090_votes.csv": "\0", "README": "Hello"}
    path = store.write("all.zip", zipped(files | extras))
    assert store.plan().unrecognised == [path / "README"]
    store.load()
    assert store.rows("select path from meta.sources where kind = 'votes'") == [
        (str(path / "data" / "S090_votes.csv"),)
    ]
    assert store.plan().is_empty
    store.write("all.zip", zipped(files | {"data/S090_votes.csv": votes().replace(",6,", ",12,")}))
    assert "S090_votes.csv, line 5: cast_code is 12" in store.refusal()


def test_a_damaged_archive_is_refused(store):
    content = bytearray(zipped({"v.csv": votes(rollcalls=300)}))
    content[-200] ^= 0xFF
    assert "the zip data is damaged" in store.refusal(store.write("a.zip", bytes(content)))


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("v.json", as_json(votes().replace("1003,1,", "1003,12,", 1)), "row 3: cast_code is 12"),
        ("v.json", as_json(votes())[:-9], "the JSON is truncated"),
        ("v.json", as_json(votes())[:-1] + ", 5]", "row 31: expected an object"),
        ("v.json", as_json(votes())[:-1], "the JSON is truncated"),
        ("v.json", as_json(votes() + "90,Senate,1,1003,1,\n"), "row 31: duplicate vote: row 3"),
        ("v.pq", frame(votes().replace("1003,1,", "1003,1.5,")).to_parquet(), "row 3: cast_code"),
        ("S090_votes.parquet", frame(votes()).to_parquet()[:-9], "Parquet file is truncated"),
        ("S090_votes.json", '[{"congress": 90}]', "lacks the columns chamber, rollnumber"),
        ("j.csv", joined_on("congress", "chamber", "icpsr").to_csv().replace("AL", "AK", 1),
         "line 12: line 2 describes congress 90, chamber Senate, icpsr 1001 differently"),
    ],
    ids=range(9),
)  # fmt: skip
def test_a_fault_is_placed_in_any_format(store, name, content, expected):
    assert expected in store.refusal(store.write(name, content))


def test_json_is_read_in_pieces_and_an_object_has_a_limit(store, clean, monkeypatch):
    monkeypatch.setattr(objects, "MAX_OBJECT_LENGTH", 99)
    store.load(store.write("v.json", as_json(votes())))
    assert store.table("votes") == clean["votes"]
    assert "limit of 99 characters" in store.refusal(store.write("m.json", as_json(members())))


def test_json_on_one_long_line_may_be_mostly_accents(store):
    for padding in ("", "x"):
        text = rollcalls().replace("A, b", padding + "Ý" * 30_000)
        store.load(store.write("r.json", as_json(text)))
        assert store.table("rollcalls")[2][10] == padding + "Ý" * 30_000


def test_a_csv_wins_over_json_given_with_it(store, clean):
    store.write("r.json", as_json(rollcalls().replace("Passed", "Failed")))
    store.write("r.csv", rollcalls())
    store.load()
    assert store.table("rollcalls") == clean["rollcalls"]
    assert store.plan().is_empty


def test_a_congress_that_has_not_voted_may_have_empty_json(store):
    store.write("S090_rollcalls.json", "[]")
    store.write("S090_members.csv", members())
    assert store.load().row_counts == {"members": 10}


def test_the_warehouses_own_export_is_no_input(store):
    table = pa.Table.from_pandas(frame(rollcalls())).replace_schema_metadata({"comment": "Ours."})
    pyarrow.parquet.write_table(table, store.folder / "rollcalls.parquet")
    assert "found no file to load" in store.refusal()


def test_a_join_of_votes_with_members_gives_both(store):
    store.load(
        store.write(
            "merged.csv",
            "congress,chamber,rollnumber,icpsr,cast_code,state_abbrev,party_code,bioname\n"
            '96,Senate,1,1,1,AK,100,"ALDER, Ann"\n96,Senate,1,2,1,AL,100,"BIRCH, Bo"\n'
            '96,Senate,1,3,6,AR,200,"CEDAR, Cy"\n96,Senate,1,4,6,AZ,200,"DOGWOOD, Di"\n',
        )
    )
    assert store.rows("""
        select bioname, party_code, cast_code from raw.votes join raw.members using (icpsr)
        order by icpsr
    """) == [
        ("ALDER, Ann", 100, 1),
        ("BIRCH, Bo", 100, 1),
        ("CEDAR, Cy", 200, 6),
        ("DOGWOOD, Di", 200, 6),
    ]


def test_a_join_that_leaves_two_chamber_columns_has_the_president(store, clean):
    store.load(store.write("j.csv", joined_on("congress", "icpsr").to_csv()))
    assert store.table("members") == clean["members"]
    assert len(store.table("votes")) == 31


def test_a_join_that_lacks_a_column_of_members_says_so(store):
    store.write("j.csv", joined_on("congress", "icpsr").drop(columns="bioname").to_csv())
    assert store.plan().notes[0].endswith("lacks the column bioname, so it gives no members.")


def test_a_join_never_replaces_a_members_file(store, clean):
    store.load(store.write("m.csv", members()))
    table = joined_on("congress", "chamber", "icpsr").assign(bioname="Other")
    store.load(store.write("j.csv", table.to_csv()))
    assert store.table("members") == clean["members"]
    assert store.plan().is_empty


UNUSABLE = {
    "votes.xlsx": (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "Save it as CSV"),
    "S090_votes.csv": (zipped({"[Content_Types].xml": "", "xl/a.xml": ""}), "is a spreadsheet"),
    "votes.dta": (b"<stata_dta><header>\xff\0", "is a Stata file"),
    "votes.rds": (gzip.compress(b"X\n\0\0\0\3"), "is an R file"),
    "votes.tar.gz": (b"votes.csv\0\0\0", "Unpack it first"),
    "locked.zip": (zipped({"a": "b"}).replace(b"\x14\0\0\0\x08", b"\x14\0\1\0\x08"), "password"),
    "cut.zip": (zipped({"a.csv": votes()})[:99], "zip archive is damaged"),
    "H096_votes.csv": ("version https://git-lfs.github.com/spec/v1\nsize 9\n", "a Git LFS pointer"),
    "S096_votes.csv": (",,,,\n96,Senate,1,1,1\n96,Senate,1,2,6\n", "has no header row"),
    "bare.csv": (members().partition("\n")[2], "has no header row"),
    "tags.csv": ("congress,rollnumber,topic\n", "lacks the columns chamber"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_other_data_is_named_with_the_way_out(store, name):
    content, expected = UNUSABLE[name]
    assert expected in store.refusal(store.write(name, content))
    # Beside sound files, it stops the load only if it has the name of one of Voteview's.
    store.write("v.csv", votes())
    if name.endswith("_votes.csv"):
        assert expected in store.refusal()
    else:
        plan = store.plan()
        assert ([expected in note for note in plan.notes], plan.unrecognised) == ([True], [])
