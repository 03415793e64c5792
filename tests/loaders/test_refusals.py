"""Each check can fail, names the place and the cause, and leaves the warehouse as it was."""

import gzip

import pytest

from tests.loaders.samples import members, ord_file, rollcalls, votes

LINE_4 = "90,Senate,1,1003,1,99.5\n"
FIVE_STATES = "".join(
    f" 90{state:5}{state:2} 0STATE   10001{'NAME':11}161\n" for state in (41, 81, 61, 42, 71)
)
FAULTS = {
    "cast code": (
        votes().replace("1003,1,", "1003,12,", 1),
        ", line 4: cast_code is 12, expected 0-9. Nothing was loaded; the warehouse is unchanged.",
    ),
    "fraction": (votes().replace("1003,1,", "1003,1.5,", 1), "line 4: cast_code is 1.5"),
    "spreadsheet error": (votes().replace("\n90", "\n#REF!", 1), "line 2: congress is #REF!"),
    "no id": (votes().replace("1003", "NA", 1), "line 4: icpsr is NA"),
    "chamber": (votes().replace(LINE_4, "\n90,Lords,1,1003,1,\n"), "line 5: chamber is Lords"),
    "extra cell": (votes().replace(LINE_4, "90,Senate,1,1003,1,99,5\n"), "line 4: found 7 values"),
    "duplicate vote": (votes() + LINE_4, "line 32: duplicate vote: line 4 also has"),
    "duplicate member": (
        members() + members().splitlines(keepends=True)[3],
        "line 13: duplicate row: line 4 also has congress 90, chamber Senate, icpsr 1002",
    ),
    "cut in a line": (votes()[:-10], "line 31: the file is truncated: it ends in '90,Senate,3,10'"),
    "cut in a member": (members()[:-8], "line 12: found 17 values, expected 18. The file is trunc"),
    "cut at a line": (
        "".join(votes().splitlines(keepends=True)[:-4]),
        "looks truncated: roll call 3, the last of Senate 90, has 6 votes",
    ),
    "cut in a quote": (rollcalls()[:-12], "line 4: a quote is misplaced or never closed"),
    "cut gzip": (gzip.compress(votes(rollcalls=400).encode())[:-30], "gzip data is truncated"),
    "gzip checksum": (
        gzip.compress(votes(rollcalls=2000).replace(",1,99", ",6,99", 1).encode())[:-8]
        + gzip.compress(votes(rollcalls=2000).encode())[-8:],
        "gzip data is truncated or damaged",
    ),
    "gzip data": (gzip.compress(b"")[:10] + b"\xff" * 99, "gzip data is truncated or damaged"),
    "html": ("<!DOCTYPE html>\n<title>503</title>\n", "this is an HTML page"),
    "empty": ("", "the file is empty"),
    "columns": ("congress,icpsr\n", "lacks the columns chamber, rollnumber, cast_code"),
    "column twice": (votes().replace("prob", "Cast Code"), "two columns are named cast_code"),
    "date": (rollcalls(["1967-01-11", "1967-02-30"]), "line 3: date is 1967-02-30"),
    "ambiguous date": (rollcalls(["1/2/1967"]), "day and month cannot be told apart"),
    "ambiguous number": (members().replace("0.125", '"1,125"'), "could mark decimals or thousands"),
    "long line": (votes().replace("99.5", "9" * 100_000, 1), "line 2: the line is longer"),
    "roll calls": (votes().replace(",3,", ",20001,"), "rollnumber is 20001, expected 1-20000"),
    "voters": (votes(rollcalls=1, ids=range(1, 2002)), "has 2,001 members; the limit is 2,000"),
    "members": (members(ids=range(1, 2002)), "has 2,001 members; the limit is 2,000"),
    "ord cut in a line": (ord_file()[:-2], "line 10: the line has 2 cast codes"),
    "ord cut at a line": (FIVE_STATES, "looks truncated: Senate 90 has nobody from WY"),
    "ord cast code": (
        ord_file().replace("611\n", "6x1\n", 1),
        "line 4: the cast code of roll call 2",
    ),
    "ord state": (ord_file().replace("100241", "100288"), "line 2: the state is '88'"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_file_is_refused(store, fault):
    content, expected = FAULTS[fault]
    store.write("A_good.csv", votes(91))
    store.write("S090_votes.csv", content)
    message = store.refusal()
    assert message.startswith("S090_votes.csv")
    assert expected in message


def test_zeros_after_gzip_data_are_no_damage(store):
    store.write("v.csv", gzip.compress(votes().encode()) + bytes(512))
    assert store.load().row_counts == {"votes": 30}
