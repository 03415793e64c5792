import shutil
from contextlib import contextmanager

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from tests import browsers
from tests.running import rollcall


def require(browser):
    if not browsers.installed(browser):
        pytest.skip(f"{browser.title()} is not on PATH")


@pytest.fixture
def in_firefox():
    require("firefox")
    return browsers.evaluate_in_firefox


@pytest.fixture(scope="module")
def opened():
    """Return a context that shows a report in Chromium, and fails on any error or request."""
    require("chromium")

    @contextmanager
    def open_page(path, **device):
        faults = []
        context = browser.new_context(offline=True, **device)
        page = context.new_page()
        page.set_default_timeout(120_000)
        local = (path.as_uri(), "data:", "blob:")
        page.on("request", lambda call: call.url.startswith(local) or faults.append(call.url))
        page.on("pageerror", faults.append)
        # A request that the page's own policy blocks shows only here.
        page.on("console", lambda line: line.type != "error" or faults.append(line.text))
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-ready]")
        yield page
        context.close()
        assert faults == []

    with sync_playwright() as playwright:
        browser = browsers.launch_chromium(playwright)
        yield open_page
        browser.close()


@pytest.fixture(scope="module")
def report_of(tmp_path_factory):
    """Return a function that writes the report of a warehouse, or of a copy changed by SQL."""

    def write(path, change=None):
        folder = tmp_path_factory.mktemp("report")
        if change:
            path = shutil.copy(path, folder)
            with duckdb.connect(path) as connection:
                change(connection)
        rollcall("report", "--out", folder / "report.html", warehouse=path)
        return folder / "report.html"

    return write
