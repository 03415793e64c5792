"""The three dashboards, against DuckDB's own answers."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.warehouse.superset.driving import column

MEMBERS, CAREER = "Members, most divisive first", "Career on the common scale"
# Below a chart's legend, only its data is in colour.
ALL_DRAWN = """() => [...document.querySelectorAll(".chart-slice canvas")].every(canvas => {
    const {data} = canvas.getContext("2d").getImageData(0, 40, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 == 0 && Math.abs(red - data[i + 1]) > 60).length > 100;
})"""


def expect_chamber(charts, site, congress, chamber):
    [heading] = column(charts["The chamber shown below"], "Chamber")
    assert heading == f"{chamber}, {congress}th Congress"
    where = f"where congress = {congress} and chamber = '{chamber}'"
    ranked = site.rows(f"select name from member_rankings {where} order by divisiveness desc")
    seated = site.rows(f"select distinct person_id from members {where}")
    assert column(charts[MEMBERS], "Name")[: len(ranked)] == [name for (name,) in ranked]
    assert len(charts[MEMBERS]) == len(seated)
    dots = [dot for dot in charts["Ideology and divisiveness"] if None not in dot.values()]
    parties = site.rows(f"select party_name, count(*) from member_rankings {where} group by all")
    assert Counter(column(dots, "Party")) == dict(parties)


def test_the_filters_reach_every_chart_and_can_be_cleared(visitor, site):
    charts = visitor.open("congress")
    assert column(charts["Data"], "Source") == ["SIMULATED DATA"]
    assert column(charts["Data"], "Covers") == ["114th Congress to 119th Congress"]
    for chamber in ("House", "Senate"):
        history = site.rows(
            "select max_modularity from polarization where chamber = ? order by congress", chamber
        )
        drawn = filter(None, column(charts["Polarization over time"], chamber))
        assert list(drawn) == pytest.approx([modularity for (modularity,) in history])
    expect_chamber(charts, site, 119, "Senate")
    assert "Independent" in column(charts["Ideology and divisiveness"], "Party")
    expect(visitor.page.locator("[data-test-chart-name] canvas")).to_have_count(3)
    visitor.page.wait_for_function(ALL_DRAWN, polling=1000)
    visitor.screenshot("congress")

    charts = visitor.choose("chamber", "House")
    assert set(charts["Polarization over time"][0]) == {"Year", "House"}
    assert not any("Senate" in name for name in charts["Same- and cross-party agreement"][0])
    expect_chamber(charts, site, 118, "House")
    expect_chamber(visitor.choose("congress", 116), site, 116, "House")
    expect_chamber(visitor.clear_all(), site, 119, "Senate")


def test_a_chamber_that_lacks_the_chosen_congress_shows_its_nearest(visitor, site):
    visitor.open("congress")
    visitor.choose("congress", 119)
    expect_chamber(visitor.choose("chamber", "House"), site, 118, "House")
    expect(visitor.page.get_by_text("has no votes loaded for 119th Congress")).to_be_visible()


def test_measures_are_defined_and_tooltips_add_nothing_up(visitor):
    visitor.open("congress")
    for measure in ("Modularity", "agreement", "Ideology", "Divisiveness", "Bipartisanship"):
        expect(visitor.page.locator("strong").get_by_text(measure, exact=True)).to_be_visible()
    for name in ("Polarization over time", "Same- and cross-party agreement"):
        visitor.chart(name).locator("canvas").hover()
        tooltip = visitor.page.locator(".echarts-tooltip:visible").last
        expect(tooltip).to_contain_text("Senate")
        assert "Total" not in tooltip.inner_text()


def test_a_member_is_found_by_name(visitor, site):
    [(person, name, breaks)] = site.rows("""
        select person_id, name, count(*) from party_defections
        group by all order by count(*) desc, person_id limit 1
    """)
    visitor.open("member")
    charts = visitor.search(name)
    assert column(charts["Member"], "Name") == [name]
    terms = "select distinct congress, chamber from members where person_id = ?"
    shown = {(row["Congress"], row["Chamber"]) for row in charts["Record"]}
    assert shown == set(site.rows(terms, person))
    places = site.rows("select ideology from member_profile(?) where ideology is not null", person)
    assert column(charts[CAREER], "Ideology") == pytest.approx([place for (place,) in places])
    expect(visitor.chart(CAREER).locator("canvas")).to_be_visible()
    allies = site.rows("select name from closest_allies(?)", person)
    assert column(charts["Closest colleagues"], "Name") == [ally for (ally,) in allies]
    assert len(charts["Breaks with their party"]) == breaks
    expect(visitor.chart("Closest colleagues").locator("tbody tr")).to_have_count(len(allies))
    visitor.screenshot("member")


def test_of_several_people_the_best_match_is_shown_and_the_others_are_a_click_away(visitor, site):
    [(word,)] = site.rows("select mode(split_part(name, ' ', 1)) from people")
    people = [name for (name,) in site.rows("select name from find_members(?)", word)]
    visitor.open("member")
    charts = visitor.search(word)
    expect(visitor.page.get_by_text(f'{len(people)} people fit "{word}". The best')).to_be_visible()
    assert column(charts["Member"], "Name") == people[:1]
    links = visitor.chart("People found").locator("td a")
    expect(links).to_have_text(people)
    assert column(visitor.follow(links.last)["Member"], "Name") == people[-1:]
    expect(links).to_have_text(people)


@pytest.mark.parametrize("slug", ["member", "vote"])
def test_what_is_typed_stays_text_and_finding_nothing_is_said(visitor, slug):
    text = "zq'x\\ %s :id {{ 7 * 7 }} <b>é</b>; --"
    visitor.open(slug)
    charts = visitor.search(text)
    expect(visitor.chart(f"Search for a {slug}")).to_contain_text(text)
    assert all(charts.values())
    visitor.open(slug, "?show=nothing")
    expect(visitor.chart(f"Search for a {slug}")).to_contain_text("the link names is not")


def test_someone_who_seldom_voted_or_whose_votes_are_not_loaded_has_a_page(visitor, site):
    for table in ("member_rankings", "member_scores"):
        [(person,)] = site.rows(
            f"select min(person_id) from people anti join {table} using (person_id)"
        )
        assert all(visitor.open("member", f"?show={person}").values())
    expect(visitor.page.get_by_text("Too few of their votes are loaded")).to_be_visible()
    visitor.screenshot("member_without_votes")


def shown(charts):
    return charts["Roll call"][0]["Roll call"]


def test_a_vote_is_found_by_its_bill(visitor, site):
    [(chamber, number, bill, official)] = site.rows("""
        select chamber, rollnumber, bill_id, clerk_rollnumber
        from rollcalls semi join party_defections using (congress, chamber, rollnumber)
        where congress = 116 and bill_id is not null order by all limit 1
    """)
    key = f"congress = 116 and chamber = '{chamber}' and rollnumber = {number}"
    visitor.open("vote")
    visitor.search(bill)
    visitor.choose("congress", 116)
    name = f"{chamber} 116, roll call {number}"
    charts = visitor.follow(visitor.chart("Roll calls found").get_by_text(name, exact=True))
    assert shown(charts) == name
    voters = f"from votes inner join members using (congress, chamber, icpsr) where {key}"
    assert len(charts["Every member's vote"]) == len(site.rows(voters))
    for name, heading, group in (("party", "Party", "party_name"), ("state", "State", "state")):
        yeas = site.rows(f"select {group}, count(*) {voters} and cast_code = 1 group by all")
        tally = charts[f"Tally by {name}"]
        assert {row[heading]: row["Yeas"] for row in tally if row["Yeas"]} == dict(yeas)
    defectors = site.rows(f"select name from party_defections where {key} order by name")
    assert sorted(column(charts["Defectors"], "Name")) == [name for (name,) in defectors]
    on_bill = site.rows("from rollcalls where congress = 116 and bill_id = ?", bill)
    assert len(charts["Roll calls on this bill"]) == len(on_bill)
    expect(visitor.chart("Source")).to_contain_text(f"Clerk's roll {official},")
    visitor.screenshot("vote")


def test_each_search_shows_the_warehouses_best_match_whatever_was_chosen_before(visitor, site):
    def names(text, condition="true"):
        found = site.rows(
            "select concat(chamber, ' ', congress, ', roll call ', rollnumber) "
            f"from find_rollcalls(?) where {condition}",
            text,
        )
        return [name for (name,) in found]

    visitor.open("vote")
    assert shown(visitor.search("income tax")) == names("income tax")[0]
    expect(visitor.page.get_by_text(f"{len(names('income tax'))} roll calls fit")).to_be_visible()
    expect(visitor.page.get_by_text("Descriptions are missing for House 114")).to_be_visible()
    links = visitor.chart("Roll calls found").locator("td a")
    expect(links).to_have_text(names("income tax")[:100])
    # A title is shown whole.
    assert (
        visitor.chart("Roll calls found")
        .locator("td")
        .evaluate_all("cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)")
    )
    assert shown(visitor.follow(links.nth(3))) == names("income tax")[3]
    assert shown(visitor.choose("congress", 115)) == names("income tax", "congress = 115")[0]
    assert shown(visitor.search("defense")) == names("defense")[0]
    visitor.choose("congress", 114)
    assert shown(visitor.choose("chamber", "House")) == names("defense", "chamber = 'House'")[0]
    expect(visitor.page.get_by_text("that filter is set aside")).to_be_visible()


def test_what_a_vote_lacks_is_said_in_words(visitor, site):
    [(united,)] = site.rows("""
        select min(concat_ws('-', congress, chamber, rollnumber))
        from rollcalls anti join party_defections using (congress, chamber, rollnumber)
        where has_votes
    """)
    for rollcall, chart, words in (
        (united, "Defectors", "Nobody broke with their party."),
        ("114-House-5", "Roll call", "No description is loaded."),
        ("119-House-5", "Every member's vote", "The members' votes are not loaded."),
    ):
        assert all(visitor.open("vote", f"?show={rollcall}").values())
        expect(visitor.chart(chart)).to_contain_text(words)
    visitor.screenshot("vote_without_votes")


def test_every_page_works_at_core_depth_and_says_what_is_missing(visitor, site):
    standard = site.path.rename(site.path.with_name("standard.duckdb"))
    try:
        shutil.copyfile(site.core, site.path)
        charts = visitor.open("congress")
        assert "--depth standard" in charts["Data"][0]["Depth"]
        assert len(charts["Polarization over time"]) == 5
        expect_chamber(charts, site, 118, "Senate")
        assert len(visitor.open("member")["Closest colleagues"]) == 10
        charts = visitor.open("vote")
        assert len(charts["Tally by party"]) > 1
        assert column(charts["Defectors"], "Name") == ["Defectors need standard depth."]
    finally:
        standard.replace(site.path)


def test_chart_a_table_opens_on_the_tables(visitor, site):
    visitor.open("congress")
    visitor.page.get_by_role("link", name="Chart a table").click()
    tables = sorted(name for (name,) in site.rows("show tables"))
    links = visitor.page.locator("td a[href*=explore]")
    expect(links).to_have_text(tables[:25])
    visitor.page.goto("/tablemodelview/list/")
    expect(links).to_have_count(25)
    assert set(links.all_inner_texts()) <= set(tables)
    visitor.page.goto("/chart/add")
    visitor.page.get_by_role("combobox").first.click()
    offers = visitor.page.locator(".ant-select-item-option")
    expect(offers.first).to_be_visible()
    assert {offer.split()[0] for offer in offers.all_inner_texts()} <= set(tables)


def test_every_main_table_is_a_dataset_with_its_rows_and_descriptions(visitor, site):
    datasets = visitor.ids("dataset", "table_name")
    for (name,) in site.rows("show tables"):
        source = {"id": datasets[name], "type": "table"}
        reply = visitor.api(
            "POST", "chart/data", {"datasource": source, "queries": [{"metrics": ["count"]}]}
        )
        [(count,)] = site.rows(f"select count(*) from {name}")
        assert reply.json()["result"][0]["data"] == [{"count": count}], name
    columns = visitor.api("GET", f"dataset/{datasets['polarization']}").json()["result"]["columns"]
    assert len(columns) == len(site.rows("describe polarization"))
    assert all(column(columns, "description"))


def test_no_page_reaches_outside(visitor, site):
    outside = [request for request in visitor.failed_requests if site.url not in request.url]
    assert [request.url for request in outside if request.failure != "csp"] == []
