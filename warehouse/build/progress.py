"""What `rollcall build` shows of dbt's events."""

import sys
from typing import Any

from tqdm import tqdm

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
        elif name == "JinjaLogInfo" and not data.msg.startswith("Published"):
            self._bar.write(data.msg)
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
