"""`make superset-check`: Superset in Chromium, on a simulated warehouse that is refreshed under it.

The checks install Superset, so their names keep them out of `make test`.
"""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from loaders.simulation import Scenario, write_simulation
from tests.running import rollcall
from tests.warehouse.superset.driving import PATIENCE_MS, Site, Visitor

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="session")
def core_site(tmp_path_factory):
    """Superset, set up on a warehouse at core depth, of which `site.core` keeps a copy."""
    site = Site(tmp_path_factory.mktemp("superset") / "Zoë's data")
    write_simulation(site.files, Scenario(range(114, 120), house_seats=40, senate_seats=20))
    # Users' folders have holes: the newest House has no votes, and the oldest no descriptions.
    for name in ("H119_votes.csv.gz", "H114_rollcalls.csv.gz"):
        (site.files / name).unlink()
    rollcall("build", site.files, "--congresses", "114-118", "--depth", "core", warehouse=site.path)
    shutil.copyfile(site.path, site.core)
    try:
        site.start()
        yield site
    finally:
        site.stop()


@pytest.fixture(scope="session")
def site(core_site):
    """The same, after a refresh has added a Congress and standard depth."""
    rollcall("build", core_site.files, "--depth", "standard", warehouse=core_site.path)
    return core_site


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "Chromium is not on PATH"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def visitor(browser, site):
    visitor = Visitor(browser, site).sign_in()
    yield visitor
    visitor.page.context.close()
