"""Running the system's browsers on a report, cut off from the network."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
FIREFOX_SETTINGS = {
    "browser.dom.window.dump.enabled": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "termsofuse.bypassNotification": True,
}
# Prints the first error on the page, or else what the function returns once the page is ready.
FIREFOX_SCRIPT = """<script>
const tell = (outcome) => dump(`\\nOUTCOME ${JSON.stringify(outcome)}\\n`);
addEventListener("error", ({ message }) => tell({ error: message }));
addEventListener("unhandledrejection", ({ reason }) => tell({ error: String(reason) }));
(async () => {
  while (document.body?.dataset.ready === undefined) await new Promise(requestAnimationFrame);
  tell({ value: await (FUNCTION)() });
})();
</script>"""
SECONDS = 180


def installed(name):
    """Return the path of a browser, or None."""
    return next(filter(None, map(shutil.which, PROGRAMS[name])), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=installed("chromium"), args=CHROMIUM_FLAGS)


def evaluate_in_firefox(report, function):
    """Return what a JavaScript function gives on a report's page.

    Playwright cannot drive Debian's Firefox, so the function goes into a copy of the page.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page, script = Path(folder, "page.html"), FIREFOX_SCRIPT.replace("FUNCTION", function)
        page.write_text(report.read_text("utf-8").replace("</head>", script, 1), "utf-8")
        settings = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_SETTINGS.items())
        Path(folder, "user.js").write_text("".join(settings))
        options = ["--headless", "--no-remote", "--profile", folder]
        with subprocess.Popen(
            [installed("firefox"), *options, page.as_uri()],
            env=os.environ | {"HOME": folder},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        ) as firefox:
            (limit := Timer(SECONDS, firefox.kill)).start()
            told = next((line for line in firefox.stdout if line.startswith("OUTCOME ")), None)
            limit.cancel()
            firefox.terminate()
    assert told, f"Firefox stopped, or did not finish in {SECONDS} seconds"
    outcome = json.loads(told.removeprefix("OUTCOME "))
    assert "error" not in outcome, outcome["error"]
    return outcome["value"]
