"""The report of the real data, against figures published elsewhere in the manual."""

import re

import pytest

from tests.warehouse.report.looking import choose, colleagues, drawn, find, listed, saved, traces


@pytest.fixture(scope="module")
def report(report_of, corpus_path):
    return report_of(corpus_path)


@pytest.fixture(scope="module")
def page(opened, report):
    with opened(report) as page:
        yield page


def test_all_of_history_fits_in_15_mb(report, page):
    assert report.stat().st_size < 15e6
    assert len(drawn(page)) == 21
    assert page.locator("#chamber option").count() == 235
    assert "SIMULATED" not in page.inner_text("body")


def test_it_opens_with_the_newest_house_and_senate(page):
    answer = page.inner_text("#answer")
    assert (
        "Like for like, the 117th House is the most polarized of the 11 Houses since 2001" in answer
    )
    assert "it is the most polarized of the 118 Senates since 1789, though too close" in answer
    assert page.locator("#answer dfn").all_inner_texts()[:3] == [
        "modularity",
        "contested votes",
        "95% interval",
    ]
    assert answer.count("The two disagree") == 2
    assert "different Congresses: the 117th House and the 118th Senate" in answer
    numbers = page.locator("article").last.locator(".number").all_inner_texts()
    assert numbers == ["0.238", "0.291"]
    assert "Without nominations it scores 0.206, which is 9th of the 15 Senates" in answer
    assert "67% of them were on nominations" in answer
    assert "0.363 in the 58th" in page.inner_text("#polarization .takeaway")


def test_the_dots_of_figure_3_are_the_curves_own_sample(page, corpus):
    dots = [len(trace["text"]) for trace in traces(page, "waugh-3") if "text" in trace]
    query = "select observations from studies.switch_curves group by chamber, observations"
    assert [(count,) for count in dots] == corpus.sql(f"{query} order by chamber").fetchall()


def test_no_absentee_is_called_the_most_divisive(page):
    choose(page, "117th House")
    assert "Ralph Norman is the most divisive" in page.inner_text("#scores .takeaway")


def test_a_member_is_found_without_accents_and_a_delegate_is_listed(page):
    choose(page, "117th House")
    page.fill("#search", "velazquez")
    assert [(row["Party"], row["State"]) for row in listed(page)] == [("Democrat", "NY")]
    page.fill("#search", "norton dc")
    assert [row["Note"] for row in listed(page)] == ["Not ranked: a delegate"]


@pytest.mark.parametrize(
    ("chamber", "text", "names"),
    [
        ("88th House", "Ford", ["Gerald Ford"]),
        ("118th Senate", "Texas", ["John Cornyn", "Ted Cruz"]),
        ("118th Senate", "J.D. Vance", ["JD Vance"]),
        ("118th Senate", "Sen. J. D. Vance", ["JD Vance"]),
        ("118th Senate", "Bernard Sanders", ["Bernie Sanders"]),
        ("111th Senate", "Specter", ["Arlen Specter"]),
    ],
)
def test_a_member_is_found_as_people_name_them(page, chamber, text, names):
    choose(page, chamber)
    assert find(page, text) == names


def test_a_party_switchers_colleagues_are_those_of_his_whole_term(page):
    choose(page, "111th Senate")
    find(page, "Specter")
    assert "missed 31 of 696 votes" in page.inner_text("#member")
    assert colleagues(page, "most")[0].startswith("Al Franken")
    assert colleagues(page, "least")[1].startswith("Tom Coburn")


def test_all_but_one_is_not_called_everyone(page):
    takeaway = page.inner_text("#communities .takeaway")
    assert "356 of the 357 who returned to the 117th House stayed in their bloc (99.7%" in takeaway


def test_the_reelection_takeaway_sets_absentees_apart(page):
    assert page.inner_text("#waugh-4 .takeaway").count("among regular voters") == 2


def test_the_scoreboard_lists_and_filters_every_claim(page, corpus):
    verdicts = dict(
        corpus.sql("select verdict, count(*) from replication.claims group by 1").fetchall()
    )
    assert f"{verdicts['matches']:,} match," in page.inner_text("#scoreboard .takeaway")
    rows = page.locator("#claims tbody tr:not([hidden])")
    assert rows.count() == 44
    page.check("#all-claims")
    assert rows.count() == sum(verdicts.values())
    assert not re.search("_|Model ", "".join(rows.locator("td:first-child").all_text_contents()))
    page.uncheck("#all-claims")
    page.fill("#filter", "Waugh differs")
    query = "from replication.claims where paper like 'Waugh%' and verdict = 'differs'"
    assert rows.count() == len(corpus.sql(query).fetchall())
    page.fill("#filter", "Waugh Sinclair")
    assert "No claim has all of these words" in page.inner_text("#claims .count")


def test_a_saved_figure_credits_voteview(page):
    name, svg = saved(page, "polarization", "svg")
    assert name == "polarization.svg"
    assert b"Data: Voteview" in svg
