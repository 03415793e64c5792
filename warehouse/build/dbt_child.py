"""The child of `DbtRunner`: parse at once, and build when the options arrive on standard input."""

import gc
import json
import os
import sys
from contextlib import closing
from queue import SimpleQueue
from threading import Thread
from typing import Any

from tqdm import tqdm

from warehouse.build.workers import start_workers
from warehouse.storage.location import PROJECT_FOLDER, Location

SLOW_STEP_SECONDS = 3


class Progress:
    """A bar over dbt's nodes on a terminal; in a log, a line for each slow one."""

    def __init__(self) -> None:
        self._bar = tqdm(desc="Building", unit="step", leave=False, disable=None)
        self._running: list[str] = []

    def close(self) -> None:
        self._bar.close()

    def notice(self, event: Any) -> None:
        name, data = event.info.name, event.data
        if name == "ConcurrencyLine":
            self._bar.total = data.node_count
        elif name == "NodeStart":
            self._running.append(data.node_info.node_name)
            self._bar.set_postfix_str(self._running[0], refresh=False)
        elif name == "NodeFinished":
            node, seconds = data.node_info.node_name, data.run_result.execution_time
            self._running = [other for other in self._running if other != node]
            self._bar.update()
            if data.run_result.status == "warn":
                self._bar.write(f"  Warning from the test {node}", sys.stderr)
            elif self._bar.disable and seconds > SLOW_STEP_SECONDS:
                self._bar.write(f"  {node} took {seconds:.0f} s", sys.stderr)


def listen(orders: SimpleQueue[bytes]) -> None:
    """Pass on the parent's order, and end this process if the parent dies."""
    while order := os.read(sys.stdin.fileno(), 4096):
        orders.put(order)
    os._exit(1)


def result_of(outcome: Any) -> Any:
    if outcome.exception:
        sys.exit(str(outcome.exception))
    if not outcome.success:
        failed = [result for result in outcome.result if result.status in ("error", "fail")]
        sys.exit("\n".join(f"{result.node.name}: {result.message}" for result in failed))
    return outcome.result


def main(verbose: bool) -> None:
    orders: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=listen, args=(orders,), daemon=True).start()
    folder = Location.find().folder
    options = [
        *("--project-dir", str(PROJECT_FOLDER), "--profiles-dir", str(PROJECT_FOLDER)),
        *("--target-path", str(folder / "target"), "--log-path", str(folder / "logs")),
        *("--log-level", "info" if verbose else "none", "--log-level-file", "none"),
        *("--no-write-json", "--no-version-check"),
    ]

    # Importing and parsing make millions of objects that all stay; collecting only costs time.
    gc.disable()
    from dbt.cli.main import dbtRunner

    import warehouse.dbt_plugin  # noqa: F401  dbt would import it after the load, with a core idle.

    manifest = result_of(dbtRunner().invoke(["parse", *options]))
    gc.freeze()
    gc.enable()
    start_workers()

    options += json.loads(orders.get())
    # A thread that DuckDB has answered would otherwise wait 5 ms for one that renders Jinja.
    sys.setswitchinterval(5e-4)
    if verbose:
        result_of(dbtRunner(manifest).invoke(["build", *options]))
        return
    with closing(Progress()) as progress:
        outcome = dbtRunner(manifest, [progress.notice]).invoke(["build", *options])
    result_of(outcome)


if __name__ == "__main__":
    main(verbose="-v" in sys.argv)
