"""Starting, and starting again."""

import json
import stat

from tests.running import run
from tests.warehouse.superset.driving import SERVE, Visitor


def test_a_restart_keeps_users_work_restores_what_is_gone_and_ends_old_sessions(
    browser, visitor, site
):
    def change(method, path, data=None):
        assert visitor.api(method, path, data).ok

    charts, datasets = visitor.ids("chart", "slice_name"), visitor.ids("dataset", "table_name")
    chart, dataset = f"chart/{charts['Record']}", f"dataset/{datasets['polarization']}"
    params = json.loads(visitor.api("GET", chart).json()["result"]["params"])
    edited = json.dumps(params | {"show_cell_bars": True})
    change("PUT", chart, {"params": edited})
    change("PUT", dataset, {"metrics": [{"metric_name": "Mine", "expression": "max(congress)"}]})
    change("DELETE", f"dashboard/{visitor.ids('dashboard', 'slug')['congress']}")
    change("DELETE", f"chart/{charts['Defectors']}")

    site.stop()
    site.start()
    assert visitor.api("GET", chart).ok
    site.stop()
    (site.home / "password").write_text("another password\n")
    site.start()
    assert visitor.page.request.get(f"/api/v1/{chart}").status == 401

    visitor = Visitor(browser, site)
    assert visitor.api("GET", chart).json()["result"]["params"] == edited
    metrics = visitor.api("GET", dataset).json()["result"]["metrics"]
    assert [metric["metric_name"] for metric in metrics] == ["Mine"]
    assert visitor.open("congress")["Polarization over time"]
    assert "Defectors" in visitor.open("vote")


def test_it_is_private(browser, site):
    for path in (site.home, *site.home.iterdir()):
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO), path
    assert browser.new_context().request.get(f"{site.url}/api/v1/dataset/").status == 401


def test_a_busy_port_or_no_warehouse_gets_a_plain_message(site):
    assert "is not free" in run([*SERVE, "--port", site.port], site.path, succeeds=False)
    assert "no warehouse" in run(SERVE, site.home / "none.duckdb", succeeds=False)


def test_signing_out_ends_the_session(browser, site):
    page = Visitor(browser, site).page
    assert page.request.get("/api/v1/dataset/").ok
    page.goto("/logout/")
    assert page.request.get("/api/v1/dataset/").status == 401
