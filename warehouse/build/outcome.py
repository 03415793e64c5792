"""The end of a dbt run: whether its outcome may be published, and the record of it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import duckdb
from duckdb import DuckDBPyConnection

from loaders.sql import transaction
from warehouse.build.fingerprints import state_hash
from warehouse.storage.location import Location
from warehouse.storage.publish import publish
from warehouse.storage.settings import filled_depths, read_settings

TRIAL = "trial"


@dataclass(frozen=True)
class Run:
    """What the `finish_build` macro reports."""

    build_id: str
    command: str
    is_selective: bool
    is_trial: bool
    """Whether it ran with --empty or --sample."""
    statuses: dict[str, str]
    """By the id of each node that ran."""
    relations: dict[str, list[str]]
    """Schema and name, by the id of each node in the project that makes a relation."""
    depths: dict[str, str]
    """By the id of each node in the project."""


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def start_run(connection: DuckDBPyConnection, code: str) -> None:
    if _stored_layout(connection) not in (TRIAL, _layout(connection, code)):
        _store_layout(connection, None)


def finish_run(
    connection: DuckDBPyConnection, location: Location, run: Run, started_at: datetime, code: str
) -> str:
    """Publish if the run refreshed everything and no test failure is outstanding; say which."""
    models = [node for node in run.relations if node.startswith("model.")]
    if is_laid_out(connection, code):
        filled = filled_depths(connection)
        models = [model for model in models if run.depths[model] in filled or model in run.statuses]
    is_whole = not (run.is_selective or run.is_trial) and run.statuses.keys() >= set(models)
    has_succeeded = all(run.statuses.get(model) == "success" for model in models)
    if run.is_trial:
        _store_layout(connection, TRIAL)
    elif is_whole and has_succeeded:
        _store_layout(connection, _layout(connection, code))

    failures = _record_test_failures(connection, run, is_whole)
    if run.command not in ("build", "run", "retry"):
        return ""
    if not is_whole:
        return "Not published: a selective run never publishes, nor does a retry. Run `dbt build`."
    if failures:
        return (
            f"Not published: these tests failed when they last ran: {', '.join(failures)}. "
            "Mend the cause and run `dbt build`."
        )
    if not has_succeeded:
        return "Not published: a model failed. The published file is unchanged."
    _record_build(connection, run, started_at, code)
    try:
        publish(connection, location, {(schema, name) for schema, name in run.relations.values()})
    except Exception:
        with suppress(duckdb.Error):  # A full disk must not hide the first error.
            connection.execute("delete from meta.builds where build_id = ?", [run.build_id])
        raise
    return f"Published {location.published}"


def is_laid_out(connection: DuckDBPyConnection, code: str) -> bool:
    """Whether a whole run had this depth and code, and so has every run since."""
    return _stored_layout(connection) == _layout(connection, code)


def outstanding_failures(connection: DuckDBPyConnection) -> set[str]:
    return {test for (test,) in connection.execute("from meta.test_failures").fetchall()}


def _layout(connection: DuckDBPyConnection, code: str) -> str:
    return f"{read_settings(connection)['depth']} {code}"


def _stored_layout(connection: DuckDBPyConnection) -> str | None:
    return connection.execute("select laid_out_for from meta.warehouse").fetchall()[0][0]


def _store_layout(connection: DuckDBPyConnection, layout: str | None) -> None:
    connection.execute("update meta.warehouse set laid_out_for = ?", [layout])


def _record_test_failures(connection: DuckDBPyConnection, run: Run, is_whole: bool) -> list[str]:
    before = outstanding_failures(connection)
    tests = {id: end for id, end in run.statuses.items() if id.startswith(("test.", "unit_test."))}
    failed = {test for test, status in tests.items() if status in ("fail", "error")}
    passed = {test for test, status in tests.items() if status in ("pass", "warn")}
    # dbt does not list unit tests among the nodes, so only a whole build shows that one is gone.
    kinds = ("test.", "unit_test.") if is_whole and run.command == "build" else "test."
    gone = {test for test in before - run.depths.keys() - tests.keys() if test.startswith(kinds)}
    # On the rows that a trial leaves, a pass proves nothing.
    cleared = gone if _stored_layout(connection) == TRIAL else gone | passed
    failures = before - cleared | failed
    if failures != before:
        with transaction(connection):
            connection.execute("delete from meta.test_failures")
            connection.execute(
                "insert into meta.test_failures select unnest(?::varchar[])", [sorted(failures)]
            )
    return sorted(failures)


def _record_build(
    connection: DuckDBPyConnection, run: Run, started_at: datetime, code: str
) -> None:
    connection.execute(
        """
        update meta.input_hashes set build_id = $build_id
        where build_id not in (select build_id from meta.builds)
        """,
        {"build_id": run.build_id},
    )
    connection.execute(
        """
        insert into meta.builds
        select
            $build_id, $started_at, $finished_at, $command, $depth, count(*),
            coalesce(string_agg(chamber[1] || congress, ', ' order by chamber, congress), ''),
            $state
        from (
            select distinct congress, chamber from meta.input_hashes
            semi join main.polarization using (congress, chamber)
            where build_id = $build_id
        )
        """,
        {
            "build_id": run.build_id,
            "started_at": started_at,
            "finished_at": now(),
            "command": run.command,
            "depth": read_settings(connection)["depth"],
            "state": state_hash(connection, code),
        },
    )
