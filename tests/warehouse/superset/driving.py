"""Running Superset, and using it in a browser."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.running import environment
from warehouse.storage.database import open_published

SERVE = [sys.executable, "-m", "warehouse.superset"]
PATIENCE_MS = 120_000
SCREENSHOTS = Path("data/superset")


def column(rows, name):
    return [row[name] for row in rows]


class Site:
    """One Superset home, and a server on it while there is one."""

    def __init__(self, folder):
        self.path, self.core = folder / "congress.duckdb", folder / "core.duckdb"
        self.files, self.home, self.log = folder / "files", folder / "home", folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self.server = f"http://127.0.0.1:{self.port}", None

    def start(self, *options, cwd=None):
        """Start the server, or start it again, and return all that it printed."""
        self.stop()
        command = [*SERVE, "--port", str(self.port), "--home", self.home, *options]
        with self.log.open("w") as log:
            self.server = subprocess.Popen(
                command, env=environment(self.path), cwd=cwd, stdout=log, stderr=log
            )
        while "Ctrl-C stops the server" not in (said := self.log.read_text()):
            assert self.server.poll() is None, self.log.read_text()
            time.sleep(0.5)
        assert "Traceback" not in said, said
        return said

    def stop(self):
        if self.server:
            self.server.terminate()
            self.server.wait()

    @contextmanager
    def serving(self, path):
        """Serve another warehouse from the same home for a while."""
        usual, self.path = self.path, path
        try:
            yield self.start()
        finally:
            self.path = usual
            self.start()

    def rows(self, query, *parameters):
        """Ask DuckDB itself."""
        with open_published(self.path) as connection:
            return connection.execute(query, parameters).fetchall()


class Visitor:
    """Someone with a browser of their own."""

    def __init__(self, browser, site):
        self.site, self.failed_requests, self._replies = site, [], {}
        self.page = page = browser.new_page(
            base_url=site.url, viewport={"width": 1500, "height": 3200}
        )
        page.set_default_timeout(PATIENCE_MS)
        page.on("requestfailed", lambda request: self.failed_requests.append(request))
        page.on("response", self._note)

    def sign_in(self):
        self.page.goto("/login/")
        self.page.fill("#username", "admin")
        self.page.fill("#password", (self.site.home / "password").read_text().strip())
        self.page.keyboard.press("Enter")
        self.page.wait_for_url("**/welcome/**")
        return self

    def api(self, method, path, data=None):
        # A connection that was kept open does not survive a restart.
        fetch = self.page.request.fetch
        token = fetch("/api/v1/security/csrf_token/", max_retries=2).json()["result"]
        return fetch(f"/api/v1/{path}", method=method, data=data, headers={"X-CSRFToken": token})

    def get(self, path):
        return self.api("GET", path).json()["result"]

    def change(self, method, path, data=None):
        reply = self.api(method, path, data)
        assert reply.ok, reply.text()
        return reply.json().get("id")

    def listed(self, kind):
        """All datasets, charts or dashboards."""
        found = []
        while len(found) % 100 == 0 and (
            more := self.get(f"{kind}/?q=(page_size:100,page:{len(found) // 100})")
        ):
            found += more
        return found

    def ids(self, kind, name):
        return {item[name]: item["id"] for item in self.listed(kind)}

    def open(self, slug, query=""):
        return self._after(lambda: self.page.goto(f"/superset/dashboard/{slug}/{query}"))

    def search(self, text):
        """Type into the search box and press Enter at once."""
        self.page.get_by_role("searchbox").click()
        self.page.keyboard.type(text)
        return self._after_leaving(lambda: self.page.keyboard.press("Enter"))

    def follow(self, link):
        return self._after_leaving(link.click)

    def choose(self, column, offer):
        """Take an offer of a filter, and apply it."""
        self.page.locator(f".ant-select:has(#NATIVE_FILTER-{column})").click()
        self.page.keyboard.type(str(offer))
        offers = self.page.locator(".ant-select-dropdown:visible .ant-select-item-option")
        offers.get_by_text(str(offer), exact=True).click()
        return self._after(self.page.get_by_role("button", name="Apply").click)

    def clear_all(self):
        return self._after(self.page.get_by_role("button", name="Clear all").click)

    def chart(self, name):
        return self.page.locator(f'[data-test-chart-name="{name}"]')

    def save_new_chart(self, name, dashboard):
        """Make a chart of a table, and save it onto a dashboard, as the manual says."""
        dataset = self.ids("dataset", "table_name")["polarization"]
        form = {
            "viz_type": "big_number_total",
            "metric": "count",
            "datasource": f"{dataset}__table",
        }
        draft = {
            "datasource_id": dataset,
            "datasource_type": "table",
            "form_data": json.dumps(form),
        }
        key = self.api("POST", "explore/form_data", draft).json()["key"]
        self.page.goto(f"/explore/?form_data_key={key}")
        self.page.get_by_role("button", name="Save").click()
        dialog = self.page.get_by_role("dialog")
        dialog.locator("[data-test=new-chart-name]").fill(name)
        dialog.locator(".ant-select").first.click()
        self.page.locator(".ant-select-item-option").get_by_text(dashboard, exact=True).click()
        with self.page.expect_response("**/api/v1/chart/") as saved:
            dialog.get_by_role("button", name="Save", exact=True).click()
        assert saved.value.ok

    def retitle(self, slug, title):
        """Edit a dashboard and save it, which rewrites its layout too."""
        self.open(slug)
        self.page.get_by_role("button", name="Edit dashboard").click()
        box = self.page.get_by_label("Dashboard title")
        box.click()
        box.fill(title)
        box.blur()
        self.page.get_by_role("button", name="Save", exact=True).click()
        expect(self.page.get_by_text("This dashboard was saved successfully")).to_be_visible()

    def screenshot(self, name):
        self.page.screenshot(path=SCREENSHOTS / f"{name}.png")

    def wait_until(self, condition, failure):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, failure
            self.page.wait_for_timeout(200)

    def _note(self, response):
        if "/api/v1/chart/data" in response.url:
            self._replies[response.request.post_data_json["form_data"].get("slice_id")] = response

    def _after_leaving(self, action):
        def leave():
            with self.page.expect_event("load"):
                action()

        return self._after(leave)

    def _after(self, action):
        """Return the rows that each chart on the page was given, once all are drawn again."""
        self._replies.clear()
        action()
        charts = self.page.locator("[data-test-chart-name]")
        expect(charts.first).to_be_visible()
        names = dict(
            charts.evaluate_all(
                "all => all.map(c => [+c.dataset.testChartId, c.dataset.testChartName])"
            )
        )
        self.wait_until(lambda: names.keys() <= self._replies.keys(), "a chart asked for no data")
        replies = {name: self._replies[id] for id, name in names.items()}
        failures = {name: reply.text() for name, reply in replies.items() if not reply.ok}
        assert not failures, failures
        expect(charts.locator("[data-test=loading-indicator]")).to_have_count(0)
        expect(self.page.locator(".ant-alert-error, .missing-chart-container")).to_have_count(0)
        return {name: reply.json()["result"][0]["data"] for name, reply in replies.items()}
