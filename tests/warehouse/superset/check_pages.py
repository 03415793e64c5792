"""The three dashboards, against DuckDB's own answers."""

import shutil
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

SCREENSHOTS = Path("data/superset")
MEMBERS = "Members, most divisive first"
# Below a chart's legend, only its data is in colour.
ALL_DRAWN = """() => [...document.querySelectorAll(".chart-slice canvas")].every(canvas => {
    const {data} = canvas.getContext("2d").getImageData(0, 40, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 == 0 && Math.abs(red - data[i + 1]) > 60).length > 100;
})"""


def column(rows, name):
    return [row[name] for row in rows]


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
        assert column(charts["Polarization over time"], chamber) == pytest.approx(
            [modularity for (modularity,) in history]
        )
    expect_chamber(charts, site, 119, "Senate")
    assert "Independent" in column(charts["Ideology and divisiveness"], "Party")
    expect(visitor.page.locator("[data-test-chart-name] canvas")).to_have_count(3)
    visitor.page.wait_for_function(ALL_DRAWN, polling=1000)
    visitor.page.screenshot(path=SCREENSHOTS / "congress.png")

    charts = visitor.choose("chamber", "House")
    assert set(charts["Polarization over time"][0]) == {"Year", "House"}
    assert not any("Senate" in name for name in charts["Same- and cross-party agreement"][0])
    expect_chamber(charts, site, 119, "House")
    expect_chamber(visitor.choose("congress", 116), site, 116, "House")
    expect_chamber(visitor.clear_all(), site, 119, "Senate")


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
        select person_id, name, count(*) from party_defections where name = strip_accents(name)
        group by all order by count(*) desc, person_id limit 1
    """)
    visitor.open("member")
    charts = visitor.choose("member", name)
    assert column(charts["Member"], "Name") == [name]
    terms = "select distinct congress, chamber from members where person_id = ?"
    shown = {(row["Congress"], row["Chamber"]) for row in charts["Record"]}
    assert shown == set(site.rows(terms, person))
    allies = site.rows("select name from closest_allies(?)", person)
    assert column(charts["Closest colleagues"], "Name") == [ally for (ally,) in allies]
    assert len(charts["Breaks with their party"]) == breaks
    expect(visitor.chart("Closest colleagues").locator("tbody tr")).to_have_count(len(allies))
    visitor.page.screenshot(path=SCREENSHOTS / "member.png")
    assert visitor.choose("member", "nobody at all")["Record"] == []
    assert visitor.clear_all()["Member"]


def test_someone_who_seldom_voted_has_a_page(visitor, site):
    [(person,)] = site.rows(
        "select min(person_id) from people anti join member_rankings using (person_id)"
    )
    visitor.open("member")
    assert visitor.choose("member", person)["Record"]


def test_a_vote_is_found_by_its_bill(visitor, site):
    [(congress, chamber, number, bill)] = site.rows("""
        select congress, chamber, rollnumber, bill_id
        from rollcalls semi join party_defections using (congress, chamber, rollnumber)
        where congress = 116 and bill_id is not null order by all limit 1
    """)
    key = f"congress = {congress} and chamber = '{chamber}' and rollnumber = {number}"
    visitor.open("vote")
    visitor.choose("bill", f"{bill} (Congress {congress})")
    charts = visitor.choose("rollcall", f"{chamber} {congress} #{number}:")
    voters = f"from votes inner join members using (congress, chamber, icpsr) where {key}"
    assert len(charts["Every member's vote"]) == len(site.rows(voters))
    for name, heading, group in (("party", "Party", "party_name"), ("state", "State", "state")):
        yeas = site.rows(f"select {group}, count(*) {voters} and cast_code = 1 group by all")
        tally = [row for row in charts[f"Tally by {name}"] if row["Vote"] == "yea"]
        assert {row[heading]: row["Members"] for row in tally} == dict(yeas)
    defectors = site.rows(f"select name from party_defections where {key} order by name")
    assert sorted(column(charts["Defectors"], "Name")) == [name for (name,) in defectors]
    on_bill = site.rows("from rollcalls where congress = ? and bill_id = ?", congress, bill)
    assert len(charts["Roll calls on this bill"]) == len(on_bill)
    [(url,)] = site.rows(f"select source_url from rollcalls where {key}")
    links = visitor.chart("Source").locator("td a").evaluate_all("all => all.map(a => a.href)")
    assert links == ([url] if url else [])
    visitor.page.screenshot(path=SCREENSHOTS / "vote.png")


def test_every_page_works_at_core_depth_and_says_what_is_missing(visitor, site):
    standard = site.path.rename(site.path.with_name("standard.duckdb"))
    try:
        shutil.copyfile(site.core, site.path)
        charts = visitor.open("congress")
        assert "--depth standard" in charts["Data"][0]["Depth"]
        assert len(charts["Polarization over time"]) == 5
        expect_chamber(charts, site, 118, "Senate")
        assert visitor.open("member")["Closest colleagues"]
        assert visitor.open("vote")["Tally by party"]
    finally:
        standard.replace(site.path)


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
