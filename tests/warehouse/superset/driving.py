"""Running Superset, and using it in a browser."""

import socket
import subprocess
import sys
import time

from playwright.sync_api import expect

from tests.running import environment
from warehouse.storage.database import open_published

SERVE = [sys.executable, "-m", "warehouse.superset"]
PATIENCE_MS = 120_000


class Site:
    def __init__(self, folder):
        self.path, self.core = folder / "congress.duckdb", folder / "core.duckdb"
        self.files, self.home = folder / "files", folder / "home"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [*SERVE, "--port", str(self.port), "--home", self.home]
        self.server = subprocess.Popen(command, env=environment(self.path))
        while not self._is_listening():
            assert self.server.poll() is None, "Superset did not start"
            time.sleep(0.5)

    def stop(self):
        self.server.terminate()
        self.server.wait()

    def rows(self, query, *parameters):
        """Ask DuckDB itself."""
        with open_published(self.path) as connection:
            return connection.execute(query, parameters).fetchall()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Visitor:
    """Someone who has signed in."""

    def __init__(self, browser, site):
        self.page = page = browser.new_page(
            base_url=site.url, viewport={"width": 1500, "height": 2400}
        )
        self.failed_requests, self._replies = [], {}
        page.set_default_timeout(PATIENCE_MS)
        page.on("requestfailed", lambda request: self.failed_requests.append(request))
        page.on("response", self._note)
        page.goto("/login/")
        page.fill("#username", "admin")
        page.fill("#password", (site.home / "password").read_text().strip())
        page.keyboard.press("Enter")
        page.wait_for_url("**/welcome/**", wait_until="networkidle")

    def api(self, method, path, data=None):
        token = self.page.request.get("/api/v1/security/csrf_token/").json()["result"]
        return self.page.request.fetch(
            f"/api/v1/{path}", method=method, data=data, headers={"X-CSRFToken": token}
        )

    def ids(self, kind, name):
        """The ids of all datasets, charts or dashboards, by name."""
        listed = self.api("GET", f"{kind}/?q=(page_size:100)").json()["result"]
        return {item[name]: item["id"] for item in listed}

    def open(self, slug):
        self._replies.clear()
        self.page.goto(f"/superset/dashboard/{slug}/")
        return self._drawn()

    def choose(self, column, typed):
        """Type into a filter, take its first offer and apply it."""
        self.page.locator(f".ant-select:has(#NATIVE_FILTER-{column})").click()
        self.page.keyboard.type(str(typed))
        offers = self.page.locator(".ant-select-dropdown:visible .ant-select-item-option")
        offers.filter(has_text=str(typed)).first.click()
        self._replies.clear()
        self.page.get_by_role("button", name="Apply").click()
        return self._drawn()

    def clear_all(self):
        self._replies.clear()
        self.page.get_by_role("button", name="Clear all").click()
        return self._drawn()

    def chart(self, name):
        return self.page.locator(f'[data-test-chart-name="{name}"]')

    def _note(self, response):
        if "/api/v1/chart/data" in response.url:
            self._replies[response.request.post_data_json["form_data"].get("slice_id")] = response

    def _drawn(self):
        """Return the rows that each chart on the page was given, once all are drawn."""
        charts = self.page.locator("[data-test-chart-name]")
        expect(charts.first).to_be_visible()
        names = dict(
            charts.evaluate_all(
                "all => all.map(c => [+c.dataset.testChartId, c.dataset.testChartName])"
            )
        )
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not names.keys() <= self._replies.keys():
            assert time.monotonic() < deadline, "Some charts asked for no data"
            self.page.wait_for_timeout(200)
        replies = {name: self._replies[id] for id, name in names.items()}
        assert {name: reply.text() for name, reply in replies.items() if not reply.ok} == {}
        expect(charts.locator("[data-test=loading-indicator]")).to_have_count(0)
        expect(self.page.locator(".ant-alert-error")).to_have_count(0)
        return {name: reply.json()["result"][0]["data"] for name, reply in replies.items()}
