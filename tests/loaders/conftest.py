import duckdb
import pytest

from tests.loaders.samples import Warehouse


@pytest.fixture(scope="module")
def shared_connection():
    with duckdb.connect() as connection:
        yield connection


@pytest.fixture
def store(tmp_path, shared_connection):
    """An empty warehouse. Emptying one is much quicker than creating its schema."""
    store = Warehouse(tmp_path, shared_connection)
    for (table,) in store.rows("select schema_name || '.' || table_name from duckdb_tables()"):
        shared_connection.execute(f"delete from {table}")
    return store
