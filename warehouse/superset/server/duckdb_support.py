"""What Superset's support for DuckDB lacks. It patches the release that requirements.in pins."""

import os
from typing import Any
from weakref import WeakValueDictionary

from duckdb_engine import ConnectionWrapper
from sqlalchemy import event
from sqlalchemy.pool import Pool
from sqlglot import exp
from superset import db
from superset.common.db_query_status import QueryStatus
from superset.db_engine_specs.duckdb import DuckDBEngineSpec
from superset.sql.parse import LimitMethod, SQLScript, SQLStatement

_running: WeakValueDictionary[str, Any] = WeakValueDictionary()
_set_limit = SQLStatement.set_limit_value


def install() -> None:
    event.listen(Pool, "connect", _attach_warehouse)
    for hook in (get_datatype, get_schema_names, get_prequeries, get_cancel_query_id, cancel_query):
        setattr(DuckDBEngineSpec, hook.__name__, staticmethod(hook))
    # A download runs the query again, and needs the statements that made its temporary tables.
    DuckDBEngineSpec.run_multiple_statements_as_one = True
    DuckDBEngineSpec.get_limit_from_sql = staticmethod(lambda sql: None)
    DuckDBEngineSpec.get_column_description_limit_size = staticmethod(lambda: 0)
    SQLStatement.set_limit_value = _add_limit
    SQLScript.has_mutation = _changes_more_than_temporary_tables


def _attach_warehouse(connection: Any, _: object) -> None:
    """Give each new DuckDB connection the newest published file, and no other file.

    Connections made by path share one open file for as long as any of them lives, and so would
    miss a refresh.
    """
    if isinstance(connection, ConnectionWrapper):
        path = exp.Literal.string(os.environ["ROLLCALL_WAREHOUSE"]).sql("duckdb")
        connection.execute(
            f"attach {path} as warehouse (type duckdb, read_only); use warehouse;"
            "set enable_progress_bar = false;"
            "set enable_external_access = false; set lock_configuration = true"
        )


def get_datatype(type_code: object) -> str | None:
    """Superset expects a string, and otherwise guesses a column's type from its first rows."""
    return name if (name := str(type_code)).isalpha() else None


def get_schema_names(inspector: Any) -> set[str]:
    prefix = "warehouse."
    names = inspector.get_schema_names()
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def get_prequeries(database: Any, catalog: str | None, schema: str | None) -> list[str]:
    """Make a bare name mean the table in the schema that is selected."""
    name = exp.to_identifier((schema or "main").removeprefix("warehouse."), quoted=True)
    return [f"use warehouse.{name.sql('duckdb')}"]


def get_cancel_query_id(cursor: Any, query: Any) -> str:
    _running[str(query.id)] = cursor
    return str(query.id)


def cancel_query(_: object, query: Any, cancel_query_id: str) -> bool:
    # The query's own thread reports a failure unless it finds this status.
    query.status = QueryStatus.STOPPED
    db.session.commit()
    if cursor := _running.get(cancel_query_id):
        cursor.interrupt()
    return True


def _add_limit(statement: Any, limit: int, method: Any = LimitMethod.FORCE_LIMIT) -> None:
    """Put the limit around a query that has its own, which Superset would overwrite."""
    has_own = statement._parsed.args.get("limit") or statement._parsed.args.get("offset")
    _set_limit(statement, limit, LimitMethod.WRAP_SQL if has_own else method)


def _changes_more_than_temporary_tables(script: Any) -> bool:
    """A temporary table ends with its run. The warehouse is attached read-only in any case."""
    return any(
        statement.is_mutating() and not statement._parsed.find(exp.TemporaryProperty)
        for statement in script.statements
    )
