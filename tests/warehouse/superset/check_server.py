"""Starting, and signing in."""

import stat

from tests.running import run
from tests.warehouse.superset.driving import SERVE, Visitor


def test_a_late_reply_to_the_sign_in_page_does_not_undo_signing_in(browser, site):
    """The sign-in page posts its log, and is sent back to itself. Here that reply comes last."""
    page = Visitor(browser, site).page
    page.goto("/login/")
    signed_out = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    with page.expect_request(f"{site.url}/login/?next=/superset/log/") as background:
        page.evaluate("fetch('/login/?next=/superset/log/').then(reply => reply.status)")
    assert "set-cookie" not in background.value.response().all_headers()
    headers = background.value.all_headers() | {"cookie": signed_out}
    page.fill("#username", "admin")
    page.fill("#password", (site.home / "password").read_text().strip())
    page.keyboard.press("Enter")
    page.wait_for_url("**/welcome/**")
    assert page.request.get(background.value.url, headers=headers).ok
    assert page.request.get("/api/v1/dataset/").ok


def test_every_one_of_many_sign_ins_holds(browser, site):
    for _ in range(6):
        page = Visitor(browser, site).sign_in().page
        page.wait_for_load_state("networkidle")
        assert page.request.get("/api/v1/dataset/").ok
        page.close()


def test_a_session_outlives_a_restart_but_not_the_password(browser, site):
    visitor = Visitor(browser, site).sign_in()
    site.start()
    assert visitor.api("GET", "dataset/").ok
    (site.home / "password").write_text("another password\n")
    site.start()
    assert visitor.page.request.get("/api/v1/dataset/", max_retries=2).status == 401
    assert visitor.sign_in().api("GET", "dataset/").ok


def test_it_is_private(browser, site):
    for path in (site.home, *site.home.iterdir()):
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO), path
    assert browser.new_context().request.get(f"{site.url}/api/v1/dataset/").status == 401


def test_a_busy_port_or_no_warehouse_gets_a_plain_message(site):
    assert "is not free" in run([*SERVE, "--port", site.port], site.path, succeeds=False)
    assert "no warehouse" in run(SERVE, site.home / "none.duckdb", succeeds=False)


def test_signing_out_ends_the_session(browser, site):
    page = Visitor(browser, site).sign_in().page
    assert page.request.get("/api/v1/dataset/").ok
    page.goto("/logout/")
    assert page.request.get("/api/v1/dataset/").status == 401
