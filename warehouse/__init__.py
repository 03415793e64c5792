"""The database as a product: building it, publishing it and reading it."""

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.frames import agreement_matrix, graph, vote_matrix
from warehouse.functions import register_functions
from warehouse.storage.database import open_published
from warehouse.storage.location import Location, StrPath

__all__ = ["WarehouseError", "agreement_matrix", "connect", "graph", "vote_matrix"]


def connect(path: StrPath | None = None) -> DuckDBPyConnection:
    """Open the published warehouse read-only, with the Python UDFs.

    The default is ROLLCALL_WAREHOUSE, or else data/congress.duckdb. The connection keeps the data
    that it opened and never blocks a refresh; connect again to see one.
    """
    connection = open_published(Location.find(path).published)
    register_functions(connection)
    return connection
