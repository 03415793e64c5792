import io

import pandas as pd
import pytest

import loaders
from tests.loaders.legislatures.made_up import LONG, UNVOTES, VOETEN, WIDE, write

VOTES = """
    select congress, rollnumber, person_id, cast_code
    from raw.votes join raw.members using (congress, chamber, icpsr) order by all
"""
NUMBERS = "member,1,2\n1,1,3\n2,2,9\n3,3,0\n"


@pytest.mark.parametrize("text", [LONG, WIDE, "Votes of 2020\n\n" + WIDE.replace(",", ";") + "\n"])
def test_long_and_wide_tables_give_the_same_votes(store, text):
    store.write("votes.csv", text)
    assert store.load(legislature="Council").notes == []
    assert store.rows(VOTES) == [
        *[(1, 1, "NA", 1), (1, 1, "a", 6), (1, 1, "b", 9)],
        *[(1, 2, "NA", 10), (1, 2, "a", 1), (1, 2, "b", 6)],
    ]
    assert store.rows("select chamber, party_name, n_members from raw.parties order by all") == [
        ("Council", "Blue", 2),
        ("Council", "Red", 1),
    ]


@pytest.mark.parametrize(
    "term", ["2020", "2020.0", '"2,020"', "2 020", "2.02e3", "\uff12020", "2020-2021"]
)
def test_numbers_as_spreadsheets_save_them(store, term):
    store.write("votes.csv", f'term,member,v\n{term},"1,001",1.0\n{term},1002.0,2\n')
    store.load(legislature="Council", codes="yea=1,nay=2")
    assert store.rows(VOTES) == [(2020, 1, "1001", 1), (2020, 1, "1002", 6)]


def test_row_numbers_and_totals_are_no_roll_calls_but_a_column_with_no_heading_is(store):
    store.write("votes.csv", ",member,party,v,,Total\n1,a,Dem.,1,2,1\n2,b,DEM,2,2,2\n")
    store.load(legislature="Council", codes="yea=1,nay=2")
    assert store.rows("select rollcall_id from raw.rollcalls order by rollnumber") == [
        ("v",),
        ("column 5",),
    ]
    assert store.rows("select n_members from raw.parties") == [(2,)]


@pytest.mark.parametrize("values", [["checked"] * 3, ["Elm St", "", "Oak St"], ["3", "4", "5"]])
def test_a_column_with_no_vote_is_left_out_and_named(store, values):
    lines = zip(WIDE.splitlines(), ["Remark", *values], strict=True)
    store.write("votes.csv", "".join(f"{line},{value}\n" for line, value in lines))
    [note] = store.load(legislature="Council").notes
    assert f"left out the column Remark, in which no value is a known vote: {values[0]}" in note
    assert [code for *_, code in store.rows(VOTES)] == [1, 6, 9, 10, 1, 6]


def test_numbers_are_never_guessed(store):
    store.write("votes.csv", NUMBERS)
    message = store.refusal(legislature="Council")
    assert "not known: 0, 1, 2, 3, 9." in message
    assert "--codes yea=" in message
    report = store.load(legislature="Council", codes="yea=1+2,nay=3,out=0")
    assert "leaves out 9, which count as absent" in report.notes[0]
    assert [code for *_, code in store.rows(VOTES)] == [1, 1, 6, 6, 9]
    assert store.plan().is_empty
    store.load(codes="yea=1,abstain=2,nay=3,out=0")
    assert [code for *_, code in store.rows(VOTES)] == [1, 10, 6, 6, 9]


@pytest.mark.parametrize(
    ("text", "codes", "message"),
    [
        (NUMBERS, "yea=1", "not known: 0, 2, 3, 9."),
        (NUMBERS, "yea=1,nay=1", "two meanings"),
        (NUMBERS, "yes=1,no=2", "expected NAME=VALUES"),
        ("member,wing,v\na,F,1\nb,M,2\n", "yea=1,nay=2", "add --columns ignore=wing."),
        ("member,zone,v\na,3,1\nb,4,2\nc,5,1\n", "yea=1,nay=2", "but holds 3, 4, 5."),
        (WIDE + "Total,,,1,2\n", "yea=1,nay=2", "remove the row of totals"),
        ("member,rollcall,vote\nPeru,1,yes\nPERU,1,no\n", None, "both Peru and PERU, and both"),
        ("member,name,a,b\n01,Bo Day,yes,\n1,Al Day,,no\n", None, "01 (Bo Day) and 1 (Al Day)"),
        ("member,name,a,b\n3-1,Bo,yes,\n1-Mar,Bo,,no\n", None, "Bo has the ids 3-1, 1-Mar"),
        ("term,member,name,v\n1,1,Bo Day,yes\n2,1,Al Roy,no\n", None, "both Bo Day and Al Roy"),
        ("member,name,a,b\n1,Bo,yes,\n2,Bo,no,\n,Bo,,no\n", None, "Bo could be any of 1, 2"),
        ("member,rollcall,vote\n,1,yes\n", None, "line 2: member is empty"),
        ("member,rollcall,vote,result\na,1,yes,won\nb,1,no,lost\n", None, "both lost and won"),
        ("member,rollcall,vote,date\na,2,y,3/1/23\na,1,y,2/4/23\n", None, "cannot be told apart"),
        ("member,vote_id,position\na,1,yes\n", None, "--columns rollcall=vote_id,vote=position"),
        ("member,rollcall,vote,question\na,B,y,2nd\na,B,y,3rd\n", None, "on both 2nd and 3rd"),
        ("term,member,v\n1,a,yes\n#REF!,b,no\n", None, "line 3: term is #REF!"),
        ("v,member\nyes,#NAME?\n", None, "not a spreadsheet's error"),
        ("member,v,v\na,yes,no\n", None, "two columns are named v"),
        ("member,rollcall,choice\na,1,yes\n", None, "lacks the column vote"),
        ("member,rollcall,vote\n", None, "holds no votes"),
        (LONG + "a,Ann Ames,Red,r1,2020-01-15,yes\n", None, "line 8: member a votes on roll"),
        (LONG + "c,Cy,Red,r1,2021-01-15,yes\n", None, "r1 is dated both"),
        ("member,chair,a,b\nx,yes,1,2\ny,no,2,2\n", None, "not known: 1, 2."),
        ("member,a,b,c\nx,yes,no,yes\ny,no,no,paired\n", None, "not known: paired."),
        ("chamber,member,v\nLords,a,yes\nLORDS,b,no\n", None, "Choose one spelling"),
        (VOETEN, "yea=1,nay=2", "leave out --codes"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(store, text, codes, message):
    store.write("votes.csv", text)
    assert message in store.refusal(legislature="Council", codes=codes)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("voter=member", "expected NAME=HEADING"),
        ("member=name,name=Name", "two meanings"),
        ("party=group", "names group, which no long or wide table has. The headings here are"),
        ("member=who", "names who"),
    ],
)
def test_columns_that_cannot_apply_are_refused(store, columns, message):
    store.write("votes.csv", LONG)
    assert message in store.refusal(legislature="Council", columns=columns)


def test_columns_map_a_wide_table_and_those_not_read_are_named(store):
    store.write("v.csv", "Депутат;wing;Age;party;bloc;a;b\nx;F;1;-;Red;1;2\ny;M;2;-;Red;2;2\n")
    options = {"codes": "yea=1,nay=2", "columns": "member=депутат,party=bloc,ignore=wing"}
    [note] = store.load(legislature="Council", **options).notes
    assert note.endswith("the columns Age, party will be ignored.")
    assert store.rows(VOTES) == [(1, 1, "x", 1), (1, 1, "y", 6), (1, 2, "x", 6), (1, 2, "y", 6)]
    assert store.rows("select party_name from raw.parties") == [("Red",)]


@pytest.mark.parametrize("suffix", ["parquet", "json"])
def test_a_wide_table_in_another_format(store, suffix):
    table = pd.read_csv(io.StringIO(WIDE), keep_default_na=False)
    saved = table.to_parquet() if suffix == "parquet" else table.to_json(orient="records")
    store.load(store.write(f"v.{suffix}", saved), legislature="Council")
    assert [code for *_, code in store.rows(VOTES)] == [1, 6, 9, 10, 1, 6]


@pytest.mark.parametrize(
    ("labels", "numbers"),
    [
        (["2019-2024", "2024-2029"], [2019, 2024]),
        (["Q4 2023", "Q1 2024"], [1, 2]),
        (["Spring 2023", "Fall 2023"], [1, 2]),
        (["Spring", "Autumn"], [1, 2]),
        (["2023.1", "2023.2"], [1, 2]),
        (["202301", "202401"], [1, 2]),
    ],
)
def test_undated_terms_are_ordered_by_their_labels(store, labels, numbers):
    store.write("v.csv", f"term,member,v\n{labels[1]},a,yes\n{labels[0]},a,no\n")
    store.load(legislature="Council")
    terms = store.rows("select label, congress from raw.terms order by congress")
    assert terms == list(zip(labels, numbers, strict=True))


def test_people_who_only_look_alike_stay_apart(store):
    store.write("v.csv", "member,name,v\naB,Al Roy,yes\nAb,Bo Day,no\n1,Cy Lee,no\n2,Cy Lee,yes\n")
    assert store.load(legislature="Council").notes == []
    assert store.rows("select count(*) from raw.members") == [(4,)]


@pytest.mark.parametrize("other", ["John A. Smith", "Rep. John Smith", "Jon Smith"])
def test_like_names_with_no_ids_are_named_unless_they_vote_together(store, other):
    store.write("v.csv", f"member,a,b\nJohn Smith,yes,\n{other},,no\nAl Roy,no,yes\n")
    [note] = store.load(legislature="Council").notes
    assert f"John Smith and {other} never vote together" in note
    store.write("v.csv", f"member,a,b\nJohn Smith,yes,no\n{other},,no\nAl Roy,no,yes\n")
    assert store.load().notes == []


def test_a_column_of_another_term_is_not_said_to_be_left_out(store):
    store.write("v.csv", "term,member,a,b,c\n1,x,yes,,\n1,y,no,,\n2,x,,no,\n2,y,,yes,\n")
    [note] = store.load(legislature="Council").notes
    assert note.endswith("nobody votes on c, so left out.")


def test_a_roll_call_may_be_listed_for_each_of_its_bills_and_lose_its_zeros(store):
    rows = "a,07,yes,B1\nb,7,no,B1\na,7,yes,B2\nb,7,no,B2\n"
    store.load(store.write("v.csv", "member,rollcall,vote,bill\n" + rows), legislature="Council")
    assert store.rows(VOTES) == [(1, 1, "a", 1), (1, 1, "b", 6)]
    assert store.rows("select bill_number from raw.rollcall_bills order by 1") == [("B1",), ("B2",)]


def test_a_short_date_takes_its_century_from_its_term(store):
    store.write("v.csv", "term,member,rollcall,vote,date\n1921,a,1,y,1/15/21\n2021,a,1,n,1/15/21\n")
    store.load(legislature="Court")
    assert store.rows("select year(date) from raw.rollcalls order by 1") == [(1921,), (2021,)]


def test_a_party_switcher_is_one_person_with_two_numbers(store):
    store.write("v.csv", "member,party,a,b\n7,Red,yes,\n7,NI,absent,no\n8,Red,no,yes\n9,,no,no\n")
    store.load(legislature="Council")
    assert store.rows("""
        select person_id, icpsr < 10, party_name, list(cast_code order by rollnumber)
        from raw.members
        join raw.votes using (icpsr)
        left join raw.parties using (party_code)
        group by all order by all
    """) == [
        ("7", False, "Independent", [6]),
        ("7", True, "Red", [1]),
        ("8", True, "Red", [6, 1]),
        ("9", True, None, [6, 6]),
    ]


def test_a_table_cut_within_its_last_roll_call_is_partial(store):
    rows = [f"{m},{r},{('yes', 'no')[m % 2]}\n" for r in range(1, 13) for m in range(1, 21)]
    store.write("v.csv", "member,rollcall,vote\n" + "".join(rows[:-12]))
    assert "looks truncated" in store.refusal(legislature="Council")
    store.load(legislature="Council", allow_fewer=True)
    assert store.rows("select fault from raw.partial_chambers") == [("truncated",)]


def test_governments_and_topics_must_name_what_their_term_has(store):
    store.write("votes.csv", LONG)
    store.write("government.csv", "term,government\n1,Reds\n")
    store.write("topics.csv", "congress,chamber,rollnumber,topic\n1,Senate,2,Roads\n")
    assert "no Reds. It has Blue in Council, Red in" in store.refusal(legislature="Council")
    store.write("government.csv", "term,government\n1,red\n1,Blue\n2,Green\n")
    assert "term 1 has no Senate. It has Council." in store.refusal(legislature="Council")
    store.write("topics.csv", "congress,chamber,rollnumber,topic\n1,Council,2,Roads\n")
    store.load(legislature="Council")
    assert store.table("topics") == [(1, "Council", 2, "user", "Roads")]
    store.load(store.write("government.csv", "term,government\n1,Blue\n"))
    assert store.table("governments") == [(1, None, "Blue"), (2, None, "Green")]


def test_unvotes(store):
    write(store, UNVOTES)
    store.load(legislature="UN")
    assert store.rows(VOTES) == [
        *[(45, 1, "Namibia", 1), (45, 1, "Peru", 10), (45, 1, "Zanzibar", 6)],
        *[(46, 1, "Namibia", 6), (46, 1, "Peru", 1)],
    ]
    assert store.rows("select count(distinct icpsr), count(party_code) from raw.members") == [
        (3, 0)
    ]
    assert store.table("topics") == [(46, "General Assembly", 1, "issue", "Human rights")]
    assert loaders.read_legislature(store.connection).abstentions == "midway"


def test_voeten_with_and_without_names(store):
    store.write("votes.csv", VOETEN)
    assert "numbers for names" in store.load(legislature="UN").notes[0]
    assert store.rows(VOTES) == [
        (45, 1, "2", 1),
        (45, 1, "20", 10),
        (45, 1, "31", 6),
        (45, 1, "40", 9),
    ]
    store.write("codes.csv", "StateAbb,CCode,StateNme\nCAN,20,Canada\n")
    store.load()
    assert store.rows("select bioname from raw.members where icpsr = 20") == [("Canada",)]
