"""Starting dbt in a process of its own, so that it can parse the project during a load."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

from warehouse.errors import WarehouseError
from warehouse.storage.location import ENVIRONMENT_VARIABLE, Location
from warehouse.storage.working_copy import LOCK_IS_HELD


class DbtRunner:
    """The child in `warehouse.build.dbt_child`. The caller holds the build lock for it."""

    def __init__(self, location: Location, verbose: bool) -> None:
        self._command = [sys.executable, "-P", "-m", "warehouse.build.dbt_child"] + ["-v"] * verbose
        self._environment = os.environ | {
            ENVIRONMENT_VARIABLE: str(location.published),
            LOCK_IS_HELD: "1",
            # The processes that track the child's locks would complain of them if it is stopped.
            "PYTHONWARNINGS": "ignore:resource_tracker",
        }
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        if not self._process:
            # The child inherits this, and so leaves Ctrl-C to us.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                self._process = subprocess.Popen(
                    self._command, stdin=subprocess.PIPE, bufsize=0, env=self._environment
                )
            finally:
                signal.signal(signal.SIGINT, handler)
        return self._process

    def build(self, options: list[str]) -> None:
        """Run `dbt build`, which publishes. Raises WarehouseError if it does not."""
        process = self.start()
        assert process.stdin
        with suppress(BrokenPipeError):  # The project did not parse, and the child has said why.
            process.stdin.write(json.dumps(options).encode())
        if status := process.wait():
            cause = f" (dbt was killed by signal {-status})" if status < 0 else ""
            raise WarehouseError(f"The build stopped{cause}. The published file is whole.")

    def close(self) -> None:
        """Stop the child wherever it is, which the working copy's transactions make safe."""
        if self._process:
            with self._process:
                self._process.kill()
