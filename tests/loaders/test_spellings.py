"""Files as Excel, R and pandas save them give the rows of the clean file."""

import csv
import io
import random
import unicodedata
from datetime import date
from decimal import Decimal

import pytest

from loaders.catalog import recognise
from loaders.reading import text as text_module
from loaders.reading.rows import read_rows
from tests.loaders.samples import IDS, cast_code, joined, members, ord_file, rollcalls, votes


def rewritten(change=lambda number, row: row, **dialect):
    def save(text):
        out = io.StringIO()
        rows = [change(number, row) for number, row in enumerate(csv.reader(io.StringIO(text)))]
        csv.writer(out, **dialect).writerows(rows)
        return out.getvalue()

    return save


SAVES = {
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "excel unicode text": lambda text: rewritten(delimiter="\t")(text).encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "decimal commas": rewritten(lambda _, row: [c.replace(".", ",") for c in row], delimiter=";"),
    "r": rewritten(
        lambda n, row: [n or "", *(cell or "NA" for cell in row)], quoting=csv.QUOTE_ALL
    ),
    "r write.table": rewritten(lambda n, row: [n] * bool(n) + [cell or "NA" for cell in row]),
    "reversed columns": rewritten(lambda _, row: row[::-1]),
    "new column": rewritten(lambda n, row: [*row[:2], "1/2" if n else "majority", *row[2:]]),
    "headings as words": rewritten(
        lambda n, row: row if n else [name.replace("_", " ").title() for name in row]
    ),
    "title and blank rows": lambda text: "Senate 90\n\n" + text.replace("\n", "\n,,,\n\n", 3),
    "trailing cells dropped": lambda text: text.replace(",\n", "\n").removesuffix("\n"),
    "spaces and case": lambda text: text.replace(",Senate,", ", senate ,"),
    "thousands": lambda text: text.replace(",1001,", ',"1,001",'),
    "joined with headers": lambda text: text.replace("\n90", f"\n{text.splitlines()[0]}\n90", 2),
}


def rows_of(path):
    return [row for _, row in read_rows(path, recognise(path))]


@pytest.fixture
def write(tmp_path):
    def write(content, name="file.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.mark.parametrize("save", SAVES)
def test_resaved_votes(store, save):
    store.load(store.write("v.csv", SAVES[save](votes())))
    assert store.table("votes") == [
        (90, "Senate", number, icpsr, cast_code(number, icpsr), Decimal("99.5"))
        for number in (1, 2, 3)
        for icpsr in IDS
    ]


@pytest.mark.parametrize("text", [members(), rollcalls()], ids=["members", "rollcalls"])
@pytest.mark.parametrize("save", SAVES)
def test_resaved_members_and_rollcalls(write, text, save):
    clean = rows_of(write(text))
    assert len(clean) == text.count("\n") - 1
    assert rows_of(write(SAVES[save](text))) == clean


@pytest.mark.parametrize("save", ["bom and crlf", "windows-1252"])
def test_ord_columns_are_counted_in_characters(write, save):
    assert rows_of(write(SAVES[save](ord_file())))[3][-1] == "611"


@pytest.mark.parametrize("chamber", ["Senate", "SENATE"], ids=["clean", "upper case"])
def test_placeholders_in_prob_are_null_and_non_members_have_no_vote(store, chamber):
    text = votes(chamber=chamber, rollcalls=1, ids=IDS[:5]).replace("1005,6", "1005,0")
    for placeholder in ("", "N/A", "N/AN/A", "61.25"):
        text = text.replace("99.5", placeholder, 1)
    store.load(store.write("v.csv", text))
    assert [row[-1] for row in store.table("votes")] == [None, None, None, Decimal("61.3")]


def test_differently_saved_votes_files_load_together(store):
    for congress in range(1, 6):
        store.write(f"{congress}.csv", votes(congress, chamber="senate"))
    store.write("6.csv", joined(votes(6), votes(7)))
    assert store.load().row_counts == {"votes": 210}


@pytest.mark.parametrize(
    "dates",
    [
        ["1/11/1967", "2/1/1967", "2/13/1967"],
        ["11.01.1967", "01.02.1967", "13.02.1967"],
        ["1/11/67", "2/1/67"],
        ["11/1/67", "1/2/67"],
        ["11-Jan-67", "1 February 1967", '"Feb 13, 1967"'],
        ["1967/01/11", "1967-02-01 00:00:00", "19670213"],
        ["24483", "24504", "24516"],
    ],
)
def test_date_spellings(write, dates):
    expected = ["1967-01-11", "1967-02-01", "1967-02-13"][: len(dates)]
    assert [row[3] for row in rows_of(write(rollcalls(dates)))] == expected


def test_a_hash_starts_a_comment_only_on_a_line_that_is_no_row(write):
    rows = rows_of(
        write(
            "vote_desc,congress,chamber,rollnumber,date\nfirst,118,Senate,1,2023-01-23\n"
            '# A remark, with a comma\n"#2 amendment",118,Senate,2,2023-01-24\n'
            "#3,118,Senate,3,2023-01-25\n"
        )
    )
    assert [row[10] for row in rows] == ["first", "#2 amendment", "#3"]
    assert len(rows_of(write(votes().replace("\n90,", "\n#90,", 1)))) == 29


@pytest.mark.parametrize("seed", range(5))
def test_any_mix_of_clean_and_untidy_lines_keeps_its_rows_and_line_numbers(
    write, monkeypatch, seed
):
    generator = random.Random(seed)
    monkeypatch.setattr(text_module, "BLOCK_LENGTH", generator.randint(20, 200))
    content = header = "congress,chamber,rollnumber,date,vote_desc,yea_count\n"
    cells = {"a": "a", '"a, b"': "a, b", ' "a"': "a", '"a\n""b"""': 'a\n"b"', "": None}
    expected = []
    for number in range(1, 100):
        if generator.random() < 0.1:
            content += generator.choice(["\n", ",,,,,\n", "# a\n", "#,,,,,\n", header])
        cell = generator.choices(list(cells), [9, 9, 1, 1, 1])[0]
        content += f"90,Senate,{number},1967-01-11,{cell}" + generator.choice([",\n"] * 9 + ["\n"])
        expected.append((content.count("\n"), number, cells[cell]))
    path = write(content)
    assert [(line, row[2], row[10]) for line, row in read_rows(path, recognise(path))] == expected


def test_text_stays_text(store):
    text = '=1+1 <b>\'); drop table raw.votes; -- \\ "x"\nmore'
    quoted = '"' + text.replace('"', '""') + '"'
    store.load(store.write("r.csv", rollcalls().replace('"A, b"', quoted)))
    assert store.rows("select distinct vote_desc from raw.rollcalls") == [(text,)]


def test_election_people_and_economy_files(store):
    files = {
        "1990.asc": "  1  1 -9   100   -9\n",
        "excepth.asc": "@ Year State District Dem Rep Minor Votes @\n 1990 6 1 0 0 1 117 \n\0",
        "j.csv": "year,stcd,inc,pwin,dv,dvp,redist ,dpres\n1990,101,1,1.0,,55.5,0,40\n",
        "m.tab": "year,state_po,district,stage,runoff,special,candidate,party,writein,"
        "candidatevotes,totalvotes\n1990,AK,0,gen,NA,FALSE,A B,NA,TRUE,5,9\n",
        "senate.tab": "year,state_po,office,district,stage,special,candidate,writein,"
        "candidatevotes,totalvotes\n1990,AK,US SENATE,statewide,gen,FALSE,A,FALSE,1,2\n",
        "p.csv": "last_name,first_name,birthday,gender,bioguide_id\nB,Nan,1745-04-02,F,B1\n",
        "e.csv": 'year,gdp_billions,cpi,debt_pct_gdp\n1990,"5,963.1",130.7,54%\n',
    }
    for name, text in files.items():
        store.write(name, text)
    assert [path.name for path in store.plan().unrecognised] == ["senate.tab"]
    store.load(congresses=[1])
    assert store.table("king_returns") == [(1990, 1, 1, -9, 100, -9)]
    assert store.table("king_exceptions") == [(1990, 6, 1, False, False, True, 117)]
    assert store.table("jacobson_returns") == [(1990, 101, 1, 1, None, 55.5, 0, 40)]
    assert store.table("mit_returns") == [
        (1990, "AK", 0, "GEN", None, False, "A B", None, True, 5, 9)
    ]
    assert store.table("legislators") == [
        ("B1", None, "Nan", None, "B", None, None, None, None, date(1745, 4, 2), "F", None)
    ]
    assert store.table("economy") == [(1990, 5963.1, 130.7, 54)]

    store.load(store.write("1992.asc", files["1990.asc"]))
    assert [row[0] for row in store.table("king_returns")] == [1990, 1992]
    assert "only in its name" in store.refusal(store.write("king.asc", files["1990.asc"] * 2))
