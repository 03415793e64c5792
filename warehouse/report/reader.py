"""Running the report's queries, and remembering them so that the page shows what ran."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import duckdb
import pandas as pd
from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.report.legislature import Legislature

NOTHING_LOADED = "No chamber has a contested roll call. Load votes with `rollcall build`."


class Missing(WarehouseError):
    """A figure cannot be drawn. The message tells whoever ran the command how to get it."""


@cache
def query_text(name: str) -> str:
    return (Path(__file__).parent / "sql" / f"{name}.sql").read_text(encoding="utf-8").strip()


@contextmanager
def _up_to_date() -> Iterator[None]:
    try:
        yield
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        raise Missing(
            "The warehouse lacks a table or column that the report reads. Run `rollcall build` "
            f"to update it. ({str(error).splitlines()[0]})"
        ) from error


class Reader:
    """One figure's view of the warehouse."""

    def __init__(self, connection: DuckDBPyConnection) -> None:
        self.connection = connection
        self.queries: list[str] = []
        with _up_to_date():
            self.legislature = Legislature.read(connection)

    def read(self, name: str) -> pd.DataFrame:
        """Run a query. Rows of a chamber's term gain its name, and its place in time."""
        self.queries.append(query_text(name))
        with _up_to_date():
            rows = self.connection.execute(query_text(name)).df()
        if not {"congress", "chamber"} <= set(rows):
            return rows
        body, keys = self.legislature, rows[["congress", "chamber"]].drop_duplicates()
        names = keys.assign(
            title=[body.chamber(key) for key in keys.itertuples()],
            years=[body.years(congress) for congress in keys.congress],
            x=[body.terms[congress].x for congress in keys.congress],
            # Counts up by one where no term is known to be missing.
            turn=keys.congress if body.is_congress else keys.groupby("chamber").congress.rank(),
        )
        return rows.merge(names, how="left")

    def require(self, name: str, analysis: str, remedy: str) -> pd.DataFrame:
        """Read a query that must have rows."""
        rows = self.read(name)
        if rows.empty:
            raise Missing(self.why(analysis, remedy))
        return rows

    def why(self, analysis: str, remedy: str) -> str:
        """Give meta.skipped's reason for leaving out all of an analysis, or else the remedy."""
        # A row that cannot apply to this legislature names several analyses at once.
        query = """
            select reason from meta.skipped
            where list_contains(string_split(analysis, ', '), ?) and chamber is null
            order by all
        """
        skip = self.connection.execute(query, [analysis]).fetchone()
        return skip[0] if skip else remedy
