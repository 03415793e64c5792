"""`make bench-report`: how long a report takes to change its chamber, and to mark a member."""

import argparse
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests import browsers

BUDGET = 1
# Each time runs from the choice until the frame after the last figure is drawn. The newest
# chambers are the largest. The baseline is fixed work for the same browser.
TOUR = """async () => {
    const [chooser, section] = ["chamber", "any-chamber"].map((id) => document.getElementById(id));
    const timed = async (act) => {
        const start = performance.now();
        act();
        do await new Promise(requestAnimationFrame); while (section.ariaBusy === "true");
        await new Promise(requestAnimationFrame);
        return (performance.now() - start) / 1000;
    };
    const sines = () => Array.from({ length: 1e6 }, (_, place) => Math.sin(place));
    const baseline = await timed(() => sines().sort((a, b) => a - b));
    const [changes, marks] = [[], []];
    document.getElementById("heatmap").scrollIntoView();
    for (const { value } of [...chooser.options].slice(0, 12).reverse()) {
        chooser.value = value;
        changes.push(await timed(() => chooser.dispatchEvent(new Event("change"))));
        marks.push(await timed(() => section.querySelector("tbody tr:last-child").click()));
    }
    return [baseline, { "change of chamber": changes, "marking a member": marks }];
}"""


def evaluate_in_chromium(report, function):
    with sync_playwright() as playwright, browsers.launch_chromium(playwright) as browser:
        page = browser.new_page(offline=True)
        page.goto(report.as_uri())
        page.wait_for_selector("body[data-ready]", timeout=1000 * browsers.SECONDS)
        return page.evaluate(function)


def time_browser(name, report):
    """Print the times, and return whether all were within the budget."""
    evaluate = evaluate_in_chromium if name == "chromium" else browsers.evaluate_in_firefox
    baseline, times = evaluate(report, TOUR)
    print(f"{name}: the baseline, a sort of a million numbers, takes {baseline:.2f} s")
    for action, own in times.items():
        print(
            f"  {action}: median {median(own):.2f} s, slowest {max(own):.2f} s "
            f"({max(own) / baseline:.1f}x), {'within' if max(own) <= BUDGET else 'MISSES'} "
            f"{BUDGET} s"
        )
    return max(map(max, times.values())) <= BUDGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="a file that `rollcall report` wrote")
    report = parser.parse_args().report.resolve()
    if not report.is_file():
        parser.error(f"{report} does not exist; write it with `rollcall report`")
    names = filter(browsers.installed, browsers.PROGRAMS)
    verdicts = [time_browser(name, report) for name in names]
    sys.exit(not all(verdicts) if verdicts else "Neither Chromium nor Firefox is on PATH.")


if __name__ == "__main__":
    main()
