"""Finding a member, on the short report of a simulated legislature that is not Congress."""

import re

import pytest

from tests.dbt_project.test_legislatures import SYNOD, built, diet, votes  # noqa: F401
from tests.warehouse.report.looking import (
    choose,
    colleagues,
    cut_off,
    listed,
    ringed,
    settle,
    shown_sql,
    traces,
    visit,
)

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
    assert not re.search(r"(?i)\bload|--depth|meta\.skipped", text)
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


def test_missed_votes_are_the_stored_ones_and_unknown_ones_are_not_zero(page, diet):
    visit(page, "chamber=118-Senate")
    query = (
        "select name, missed_votes || ' of ' || eligible_votes from absences where congress = 118"
    )
    shown = {row["Member"]: row["Votes missed"] for row in listed(page)}
    assert shown == dict(diet.sql(f"{query} and chamber = 'Senate'").fetchall())
    choose(page, SYNOD)
    assert "Votes missed" not in listed(page)[0]


@pytest.mark.parametrize(("side", "order"), [("most", "desc"), ("least", "asc")])
def test_a_marked_members_colleagues_are_the_stored_ones(page, diet, side, order):
    visit(page, "chamber=118-Senate&member=Se-12")
    stored = diet.sql(f"""
        select name_b || ' (' || party_b || ', ' || state_b || ')', contested_agreement,
            contested_shared_votes
        from person_agreement where congress = 118 and person_id_a = 'Se-12'
        order by 2 {order}, 3 desc limit 5
    """).fetchall()
    expected = [f"{name} {share:.0%} of {votes}" for name, share, votes in stored]
    assert colleagues(page, side) == expected
    page.click(f"#colleagues [data-side={side}] button")
    settle(page)
    assert page.inner_text("#member").startswith(stored[0][0])


def test_a_career_is_the_stored_common_scores(page, diet):
    visit(page, "member=Se-3")
    query = "select common_score, common_score_high from ideology_scores where person_id = 'Se-3'"
    stored = diet.sql(f"{query} order by congress").fetchall()
    dots = traces(page, "career")[0]
    shown = [(y, y + up) for y, up in zip(dots["y"], dots["error_y"]["array"], strict=True)]
    assert shown == [pytest.approx(row, abs=0.0051) for row in stored]


def test_back_and_forward_bring_back_the_chamber_and_the_member(page):
    visit(page, "chamber=118-Senate&member=Se-3")
    first = page.inner_text("#any-chamber")
    page.click("nav a[href='#blocs']")
    choose(page, SYNOD)
    second = page.inner_text("#any-chamber")
    assert f"did not sit in the {SYNOD}" in second
    for move, chamber, text in ((page.go_back, "Senate", first), (page.go_forward, SYNOD, second)):
        move()
        page.wait_for_function("id => chamber.value === id", arg=f"118-{chamber}")
        settle(page)
        assert page.inner_text("#any-chamber") == text


def test_a_link_to_an_unknown_member_or_chamber_says_so(page):
    visit(page, "chamber=1-Moot&member=<b>Nobody</b>")
    assert "no chamber “1-Moot”" in page.inner_text("#notice")
    assert "no member “<b>Nobody</b>”" in page.inner_text("#notice")
    assert page.locator("#marked").is_hidden()
    choose(page, SYNOD)
    assert page.inner_text("#notice") == ""


def test_a_click_marks_a_member_but_the_double_click_out_of_a_zoom_does_not(opened, report):
    with opened(report, viewport={"width": 1100, "height": 1100}) as page:
        plot = page.locator("#heatmap .plot")
        page.locator("#heatmap .nsewdrag").click()
        name = page.wait_for_selector("#member:not(:empty)").inner_text()
        settle(page)
        plot.scroll_into_view_if_needed()
        box = page.locator("#heatmap .nsewdrag").bounding_box()
        x, y = box["x"] + 100, box["y"] + 100
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 150, y + 150, steps=3)
        page.mouse.up()
        is_whole = "document.querySelector('#heatmap .plot').layout.xaxis.autorange"
        page.wait_for_function(f"{is_whole} === false")
        # Long enough for Plotly to forget the last press, and for a click to take effect.
        page.wait_for_timeout(600)
        page.mouse.move(x + 5, y + 5)
        page.mouse.dblclick(x, y)
        page.wait_for_function(is_whole)
        page.wait_for_timeout(600)
        assert page.inner_text("#member") == name


def test_firefox_shows_what_chromium_shows(opened, report, in_firefox):
    tour = """async () => {
        const chooser = document.getElementById("chamber");
        const section = document.getElementById("any-chamber");
        const seen = [];
        const look = async (isThere = () => true) => {
            do await new Promise(requestAnimationFrame);
            while (!isThere() || section.ariaBusy === "true");
            const texts = document.querySelectorAll(".takeaway, #members tbody, #marked");
            const marks = document.querySelectorAll(".plot :is(.point, .hm image)");
            seen.push([chooser.value, marks.length, ...[...texts].map((one) => one.textContent)]);
        };
        const first = chooser.value;
        section.querySelector("tbody tr").click();
        await look();
        chooser.selectedIndex = 3;
        chooser.dispatchEvent(new Event("change"));
        await look();
        history.back();
        await look(() => chooser.value === first);
        return seen;
    }"""
    with opened(report) as page:
        seen = page.evaluate(tour)
    assert [view[0] for view in seen] == ["118-Senate", f"117-{SYNOD}", "118-Senate"]
    assert in_firefox(report, tour) == seen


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
