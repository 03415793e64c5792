"""Starting dbt in a process of its own, so that it can parse the project during a load."""

import os
import signal
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from warehouse.errors import WarehouseError
from warehouse.storage.location import Location


class DbtProcess:
    """Runs `dbt_child.main`. The caller holds the build lock for it."""

    def __init__(self, location: Location, project: Path, verbose: bool) -> None:
        context = get_context("spawn")
        self._receiver, self._sender = context.Pipe(duplex=False)
        self._location = location
        self._process = context.Process(
            target=_run_child, args=(self._receiver, location, project, verbose)
        )

    def start(self) -> None:
        if self._process.pid:
            return
        # Keep the current folder off the child's import path, or a user's own random.py would be
        # imported in place of Python's.
        os.environ["PYTHONSAFEPATH"] = "1"
        # If the child is stopped, multiprocessing's resource tracker warns of leaked locks. That
        # would only alarm the user.
        os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
        # The child inherits the ignoring of Ctrl-C, so that only this process handles it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        self._receiver.close()

    def build(self) -> None:
        """Build what is out of date, and publish. Raises WarehouseError if that fails."""
        self.start()
        # A broken pipe means that the project did not parse, and the child has already said why.
        with suppress(BrokenPipeError):
            self._sender.send_bytes(b"build")
        while (status := self._process.exitcode) is None:
            self._process.join(0.2)  # On Windows a wait without end does not notice Ctrl-C.
        if status or self._location.working_copy.exists():
            cause = f" (dbt was killed by signal {-status})" if status < 0 else ""
            raise WarehouseError(f"The build stopped{cause}. The published file is whole.")

    def close(self) -> None:
        """Stop the child wherever it is, which the working copy's transactions make safe."""
        if self._process.pid:
            self._process.kill()
            self._process.join()


def _run_child(*arguments: Any) -> None:
    from warehouse.build.dbt_child import main  # The parent need not import all that dbt does.

    main(*arguments)
