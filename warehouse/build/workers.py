"""The processes in which Python models compute. Threads would queue for the interpreter lock."""

import os
import signal
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from threading import Thread

from loky import ProcessPoolExecutor, cpu_count

WORKERS = min(cpu_count(), 8)
# Chambers run in parallel already, and BLAS's thread count would change last digits.
ONE_BLAS_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# Make glibc keep freed memory. Otherwise it returns each large temporary array to the system, and
# the next array must fault its pages in again.
_KEEP_FREED_MEMORY = {"MALLOC_TOP_PAD_": str(2**26)}
# Each worker watches one end of this pipe, which closes when this process ends.
_LIFELINE = Pipe(duplex=False)


@cache
def workers() -> ProcessPoolExecutor:
    # loky replaces a worker whose memory has grown, which is what we want after a large fit.
    warnings.filterwarnings("ignore", "A worker was restarted")
    return ProcessPoolExecutor(
        WORKERS,
        initializer=end_with_parent,
        initargs=_LIFELINE[:1],
        env=ONE_BLAS_THREAD | _KEEP_FREED_MEMORY,
    )


def start_workers() -> None:
    """Start the workers importing pandas now, so that the first model does not wait for that."""
    for _ in range(WORKERS):
        workers().submit(exec, "import pandas")


def end_with_parent(parent: Connection, on_message: Callable[[], None] = lambda: None) -> None:
    """Leave Ctrl-C to the parent, and stop when it does, even if it is killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            while parent.recv_bytes():
                on_message()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
