"""The processes in which Python models compute. Threads would queue for the interpreter lock."""

import os
import signal
import time
from concurrent.futures import Executor
from functools import cache
from threading import Thread

from loky import ProcessPoolExecutor, cpu_count

WORKERS = min(cpu_count(), 8)
# Chambers run in parallel already, and BLAS's thread count would change last digits.
ONE_BLAS_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


@cache
def workers() -> Executor:
    return ProcessPoolExecutor(
        WORKERS, initializer=_end_with, initargs=(os.getpid(),), env=ONE_BLAS_THREAD
    )


def start_workers() -> None:
    """Have them import pandas now, rather than when the first model waits for them."""
    for _ in range(WORKERS):
        workers().submit(exec, "import pandas")


def _end_with(parent: int) -> None:
    """Leave Ctrl-C to the build, and stop when it does, even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        Thread(target=watch, daemon=True).start()
