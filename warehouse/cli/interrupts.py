"""Ctrl-C while DuckDB is at work."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import duckdb


@contextmanager
def keyboard_interrupts() -> Iterator[None]:
    """Raise KeyboardInterrupt where DuckDB reports one as an error of its own."""
    try:
        yield
    except (RuntimeError, duckdb.InterruptException) as error:
        if isinstance(error, duckdb.InterruptException) or str(error) == "Query interrupted":
            raise KeyboardInterrupt from error
        raise


def run_interruptibly(connection: duckdb.DuckDBPyConnection, work: Callable[[], None]) -> None:
    """Work in another thread: one that is inside a long DuckDB task does not notice Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        try:
            future.result()
        finally:
            while not future.done():
                connection.interrupt()
                wait([future], timeout=0.1)
