"""Finding a member, on the short report of a simulated legislature that is not Congress."""

import re

import pytest

from tests.dbt_project.test_legislatures import SYNOD, built, diet, votes  # noqa: F401
from tests.warehouse.report.looking import choose, cut_off, listed, ringed, shown_sql, traces

# ruff: noqa: F811


@pytest.fixture(scope="module")
def report(report_of, built):
    return report_of(built[0])


@pytest.fixture(scope="module")
def page(opened, report):
    with opened(report, has_touch=True, viewport={"width": 1100, "height": 800}) as page:
        yield page


def test_it_speaks_in_the_legislatures_own_words(page, diet):
    assert page.title() == "Ruritania's Diet: how polarized is the voting?"
    choose(page, SYNOD)
    text = page.inner_text("body")
    assert f"The {SYNOD} (" in text
    assert "An abstention counts midway" in text
    assert not re.search(r"Congress|Democrat|Republican|Voteview|118th|\b(nan|None|null)\b", text)
    assert "Party" not in listed(page)[0]
    assert diet.execute(shown_sql(page, "heatmap")).fetchall()


def test_each_of_many_parties_has_its_own_colour(page):
    choose(page, "Senate")
    parties = [trace for trace in traces(page, "scores") if "name" in trace]
    assert {trace["name"] for trace in parties} == {"Red", "Green", "Gold", "Blue"}
    assert len({trace["marker"]["color"] for trace in parties}) == 4


def test_the_table_is_searched_and_sorted(page):
    choose(page, "Senate")
    page.fill("#search", "nobody")
    assert "Nobody in this chamber matches" in page.inner_text("#members .count")
    page.fill("#search", "gold MCTEST")
    for is_descending in (True, False):
        page.get_by_role("button", name="Ideal point").click()
        scores = [float(row["Ideal point"]) for row in listed(page)]
        assert len(scores) == 6
        assert scores == sorted(scores, reverse=is_descending)


def test_the_keyboard_marks_a_member_and_a_reload_keeps_the_choice(page, diet):
    [(label,)] = diet.sql("select label from terms where congress = 117").fetchall()
    choose(page, f"{SYNOD} ({label})")
    page.fill("#search", "")
    name = listed(page)[1]["Member"]
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.reload()
    page.wait_for_selector("body[data-ready]")
    assert page.inner_text("#member").startswith(name)
    query = "select divisiveness, solidarity from member_rankings where congress = 117 and name = ?"
    [stored] = diet.execute(query, [name]).fetchall()
    assert ringed(page, "scores") == [pytest.approx(stored, abs=0.00051)]
    outline = page.locator("#heatmap .plot").evaluate("plot => plot.layout.shapes.at(-1)")
    row = traces(page, "heatmap")[0]["text"][round((outline["y0"] + outline["y1"]) / 2)]
    assert all(text.startswith(f"{name} (") for text in row)


def test_a_swipe_on_a_figure_scrolls_the_page(page):
    plot = page.locator("#scores .plot")
    plot.scroll_into_view_if_needed()
    before, top = page.evaluate("scrollY"), plot.bounding_box()["y"]
    screen = page.context.new_cdp_session(page)
    for kind, y in [("Start", 350), *(("Move", y) for y in range(330, 150, -30)), ("End", None)]:
        points = [{"x": 500, "y": top + y}] if y else []
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_function(f"scrollY > {before + 100}")


def test_print_scales_each_figure_to_the_paper(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 700, "height": 1000})
    assert page.locator("#polarization .plot").evaluate("plot => plot.layout.width") > 1000
    assert cut_off(page) == []
