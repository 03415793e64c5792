"""Impossible values are never used, and oversized input is refused before much of it is read."""

import gzip
from datetime import date

import pytest

from loaders.reading import cutting
from tests.loaders.samples import VOTES_HEADER, members, ord_file, rollcalls, votes
from tests.loaders.test_formats import frame, zipped

ONE_ROLLCALL = votes(rollcalls=1).removeprefix(VOTES_HEADER)


@pytest.mark.parametrize("text", [votes(1180), members(1180)], ids=["votes", "members"])
def test_a_congress_far_in_the_future_is_refused(store, text):
    assert "line 2: congress is 1180, expected 1-1" in store.refusal(store.write("a.csv", text))


def test_a_simulation_may_run_far_into_the_future(store):
    text = votes(1180).replace("\n", ",true\n").replace("prob,true", "prob,simulated")
    assert store.load(store.write("a.csv", text)).row_counts == {"votes": 30}


def test_a_date_outside_its_congress_is_named_and_not_used(store):
    text = rollcalls(["1968-06-15", "1968-05-28", "1990-06-16"])
    backwards, outside = store.load(store.write("r.csv", text)).notes
    assert "line 3: roll call 2 is dated 1968-05-28, before roll call 1 on line 2" in backwards
    assert "line 4: the date 1990-06-16 is outside Congress 90 (1967-1969)" in outside
    assert [row[3] for row in store.table("rollcalls")] == [
        *(date(1968, 6, 15), date(1968, 5, 28), None)
    ]


@pytest.mark.parametrize(
    ("congress", "dates"), [(90, ["1967-01-03", "1969-01-03"]), (1, ["1789-03-04", "1791-03-03"])]
)
def test_the_first_and_last_days_of_a_congress_are_possible_in_any_order(store, congress, dates):
    header, *lines = rollcalls(dates).replace("\n90,", f"\n{congress},").splitlines(keepends=True)
    assert store.load(store.write("r.csv", header + "".join(reversed(lines)))).notes == []


def test_one_repeated_roll_call_is_refused_before_the_rest_is_read(store):
    # The damaged end would be reported if it were reached.
    part = gzip.compress(ONE_ROLLCALL.encode() * 20_000, 1)
    path = store.write("v.csv", gzip.compress(VOTES_HEADER.encode()) + part * 20 + part[:99])
    assert "line 12: duplicate vote: line 2 also has" in store.refusal(path)


@pytest.mark.parametrize("name", ["v.csv", "v.csv.gz"])
def test_a_huge_last_line_without_an_end_is_refused(store, name):
    path = store.write(name, votes() + "9" * 5_000_000)
    assert "line 32: the line is longer than the limit" in store.refusal(path)


@pytest.mark.parametrize("name", ["a.zip", "a.csv.gz"])
def test_a_file_that_unpacks_to_far_more_than_data_does_is_refused(store, name):
    text = votes() + (" " * 9_999 + "\n") * 2_000
    path = store.write(name, zipped({"v.csv": text}) if name == "a.zip" else text)
    assert "unpacks to more than the limit of 200 times its size" in store.refusal(path)


def test_an_ord_file_has_a_limit(store, monkeypatch):
    monkeypatch.setattr("loaders.sources.voteview.fixed_width.MAX_ORD_LINES", 9)
    assert "more than the limit of 9 lines" in store.refusal(store.write("a.ord", ord_file()))


def test_parquet_has_a_limit(store, monkeypatch):
    monkeypatch.setattr(cutting, "MAX_ROWS", 29)
    path = store.write("v.parquet", frame(votes()).to_parquet())
    assert "more than the limit of 29 rows" in store.refusal(path)
