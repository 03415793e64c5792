"""Nothing that a user saves is undone, by a restart, another legislature or an upgrade."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loaders.simulation import Scenario, write_simulation
from tests.dbt_project.test_legislatures import SYNOD, built, votes  # noqa: F401
from tests.running import ROLLCALL, rollcall, run
from tests.warehouse.superset.driving import Site, Visitor, column
from tests.warehouse.test_upgrade import check_out

RELEASE = "bebe78e"
METRIC = {"metrics": [{"metric_name": "Mine", "expression": "max(congress)"}]}


def edit_chart(visitor, name):
    """Return the path of the chart, and its new settings."""
    chart = f"chart/{visitor.ids('chart', 'slice_name')[name]}"
    edited = json.dumps(json.loads(visitor.get(chart)["params"]) | {"show_cell_bars": True})
    visitor.change("PUT", chart, {"params": edited})
    return chart, edited


def titles(visitor):
    return sorted(column(visitor.listed("dashboard"), "dashboard_title"))


def test_a_restart_keeps_users_work_and_restores_what_they_deleted(visitor, site):
    visitor.save_new_chart("My count", "How Congress votes")
    visitor.retitle("vote", "My votes")
    record, edited = edit_chart(visitor, "Record")
    charts, datasets = visitor.ids("chart", "slice_name"), visitor.ids("dataset", "table_name")
    dashboards = visitor.ids("dashboard", "slug")
    visitor.change("PUT", f"dataset/{datasets['terms']}", METRIC)
    # The user takes a chart off their dashboard, and deletes others to get ours back.
    saved = visitor.get("dashboard/vote")
    layout, box = json.loads(saved["position_json"]), f"CHART-{charts['Tally by state']}"
    layout[layout.pop(box)["parents"][-1]]["children"].remove(box)
    metadata = json.dumps(json.loads(saved["json_metadata"]) | {"positions": layout})
    visitor.change("PUT", f"dashboard/{dashboards['vote']}", {"json_metadata": metadata})
    for name in ("Defectors", "Data"):
        visitor.change("DELETE", f"chart/{charts[name]}")
    for name in ("Record", "Member", "Filters of vote"):
        visitor.change("DELETE", f"dataset/{datasets[f'~ US Congress: {name}']}")
    visitor.change("DELETE", f"dashboard/{dashboards['member']}")

    for _ in range(2):
        site.start()
        assert titles(visitor) == ["Find a member", "How Congress votes", "My votes"]
        [(chambers,)] = site.rows("select count(*) from polarization")
        assert visitor.open("congress")["My count"] == [{"count": chambers}]
        shown = visitor.open("vote")
        assert {"Defectors", "Data"} <= shown.keys() and "Tally by state" not in shown
        assert visitor.choose("congress", 116)["Defectors"]
        assert visitor.open("member")["Record"]
        assert visitor.get(record)["params"] == edited
        metrics = visitor.get(f"dataset/{datasets['terms']}")["metrics"]
        assert column(metrics, "metric_name") == ["Mine"]

    visitor.change("DELETE", record)
    visitor.change("DELETE", f"dashboard/{dashboards['vote']}")
    visitor.change("DELETE", f"chart/{charts['My count']}")
    site.start()
    assert not json.loads(visitor.get(record)["params"])["show_cell_bars"]
    assert "Tally by state" in visitor.open("vote")


def test_another_legislature_has_its_own_pages_and_displaces_no_work(visitor, site, built):  # noqa: F811
    visitor.save_new_chart("My count", "How Congress votes")
    visitor.retitle("member", "My members")
    before = sorted(column(visitor.listed("chart"), "slice_name"))
    with site.serving(built[0]) as said:
        assert "/dashboard/legislature/" in said and 'You have edited "My members"' in said
        assert titles(visitor) == [
            "Find a member (as shipped)",
            "Find a vote",
            "My members",
            "Ruritania's Diet: how its members vote",
        ]
        assert "My count" in visitor.open("legislature")
        visitor.choose("term", "Term 117")
        charts = visitor.choose("chamber", SYNOD)
        assert column(charts["The chamber shown below"], "Chamber") == [f"{SYNOD}, Term 117"]
        visitor.screenshot("legislature")
        visitor.follow(visitor.page.get_by_role("link", name="Find a member"))
        assert column(visitor.search("Se-0")["Record"], "Term") == ["Term 118", "Term 117"]
        visitor.follow(visitor.page.get_by_role("link", name="Find a vote"))
        visitor.search("HB 7")
        name = f"{SYNOD}, Term 117, roll call 7"
        charts = visitor.follow(visitor.chart("Roll calls found").get_by_text(name, exact=True))
        assert column(charts["Roll call"], "Roll call") == [name]
        expect(visitor.page.locator(".dashboard-content")).not_to_contain_text("Congress")
        visitor.screenshot("legislature_vote")
    assert "My count" in visitor.open("congress")
    assert "Congress" in visitor.open("member")["Record"][0]
    assert sorted(column(visitor.listed("chart"), "slice_name")) == before

    visitor.change("DELETE", f"dashboard/{visitor.ids('dashboard', 'slug')['member']}")
    visitor.change("DELETE", f"chart/{visitor.ids('chart', 'slice_name')['My count']}")
    site.start()
    assert titles(visitor) == ["Find a member", "Find a vote", "How Congress votes"]


@pytest.fixture
def released(tmp_path):
    """A warehouse and a running Superset, both made by the released code."""
    code, site = check_out(RELEASE, tmp_path / "release"), Site(tmp_path)
    write_simulation(site.files, Scenario(range(117, 119), house_seats=30, senate_seats=16))
    run([*ROLLCALL, "build", site.files], site.path, cwd=code)
    try:
        said = site.start("--venv", Path("data/superset/released-venv").resolve(), cwd=code)
        assert str(code) in said
        yield site
    finally:
        site.stop()


def test_an_upgrade_brings_the_new_pages_and_keeps_users_work(browser, released):
    site, visitor = released, Visitor(browser, released)
    # The released server loses some sign-ins to this request.
    visitor.page.route("**/superset/log/**", lambda route: route.abort())
    visitor.sign_in().save_new_chart("My count", "How Congress votes")
    visitor.retitle("vote", "My votes")
    record, edited = edit_chart(visitor, "Record")
    rollcalls = f"dataset/{visitor.ids('dataset', 'table_name')['rollcalls']}"
    visitor.change("PUT", rollcalls, METRIC)
    query = {"db_id": 1, "label": "Mine", "sql": "from terms", "schema": "main"}
    query_id = visitor.change("POST", "saved_query/", query)
    old = {slug: visitor.open(slug) for slug in ("congress", "member", "vote")}

    # Before the warehouse is upgraded too, the pages still work.
    site.start()
    assert "My count" in visitor.open("congress")
    assert visitor.open("vote").keys() == old["vote"].keys()

    rollcall("build", warehouse=site.path)
    for _ in range(2):
        site.start()
        assert titles(visitor) == [
            "Find a member",
            "Find a member (as shipped)",
            "Find a vote (as shipped)",
            "How Congress votes",
            "My votes",
        ]
    assert visitor.open("congress").keys() == old["congress"].keys()
    visitor.follow(visitor.page.get_by_role("link", name="Find a vote"))
    assert "roll calls fit" in visitor.search("income tax")["Search for a vote"][0]["Result"]
    for slug in ("member", "vote"):
        assert visitor.open(slug).keys() == old[slug].keys()
    assert visitor.choose("congress", 117)["Roll call"] != old["vote"]["Roll call"]
    assert visitor.get(record)["params"] == edited
    assert visitor.get(f"saved_query/{query_id}")["sql"] == "from terms"
    dataset = visitor.get(rollcalls)
    assert column(dataset["metrics"], "metric_name") == ["Mine"]
    columns = {name for name, *_ in site.rows("describe rollcalls")}
    assert set(column(dataset["columns"], "column_name")) == columns
    # Of the released charts and datasets, only what the user's pages need is left.
    datasets = visitor.ids("dataset", "table_name")
    assert "Chart: Record" in datasets and "Chart: Polarization over time" not in datasets
    assert column(visitor.listed("chart"), "slice_name").count("Polarization over time") == 1
