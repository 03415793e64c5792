"""The warehouse as a kind of database of its own, `rollcall://`, for SQLAlchemy and for Superset.

Both classes extend DuckDB's. Any other DuckDB database that a user adds is not affected.
"""

from contextlib import suppress
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import duckdb_engine
from sqlglot import exp
from superset import db
from superset.common.db_query_status import QueryStatus
from superset.db_engine_specs.duckdb import DuckDBEngineSpec

from .published import attach


class WarehouseDialect(duckdb_engine.Dialect):
    name = "rollcall"
    supports_statement_cache = False

    def connect(self, *_: Any, **options: Any) -> Any:
        return attach(super().connect(**options | {"database": ":memory:"}))

    def get_schema_names(self, connection: Any, **options: Any) -> list[str]:
        prefix = "warehouse."
        names = super().get_schema_names(connection, **options)
        return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


class WarehouseSpec(DuckDBEngineSpec):
    engine = "rollcall"
    engine_name = "Roll-call warehouse"
    sqlalchemy_uri_placeholder = "rollcall://"
    _running: ClassVar[WeakValueDictionary[str, Any]] = WeakValueDictionary()

    @classmethod
    def get_datatype(cls, type_code: object) -> str | None:
        """Superset expects a string, and otherwise guesses a column's type from its first rows."""
        return name if (name := str(type_code)).isalpha() else None

    @classmethod
    def fetch_data(cls, cursor: Any, limit: int | None = None) -> list[tuple[Any, ...]]:
        """Give each statement of a script its own columns.

        Superset stores a result's description on the cursor, where it would hide the next one's.
        """
        with suppress(AttributeError):
            del cursor.description
        return super().fetch_data(cursor, limit)

    @classmethod
    def get_prequeries(
        cls, database: Any, catalog: str | None = None, schema: str | None = None
    ) -> list[str]:
        """Make a bare name mean the table in the schema that is selected."""
        name = exp.to_identifier((schema or "main").removeprefix("warehouse."), quoted=True)
        return [f"use warehouse.{name.sql('duckdb')}"]

    @classmethod
    def get_limit_from_sql(cls, sql: str) -> None:
        """Leave a query's own limit to DuckDB. Superset would take `limit 25%` for 25 rows."""

    @classmethod
    def get_cancel_query_id(cls, cursor: Any, query: Any) -> str:
        cls._running[str(query.id)] = cursor
        return str(query.id)

    @classmethod
    def cancel_query(cls, cursor: Any, query: Any, cancel_query_id: str) -> bool:
        # The query's own thread reports a failure unless it finds this status.
        query.status = QueryStatus.STOPPED
        db.session.commit()
        if running := cls._running.get(cancel_query_id):
            running.interrupt()
        return True
