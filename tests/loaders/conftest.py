import duckdb
import pytest

from tests.loaders.samples import Warehouse


@pytest.fixture(scope="module")
def shared_connection():
    # On tables this small, a second thread costs more than it saves.
    with duckdb.connect(config={"threads": 1}) as connection:
        yield connection


@pytest.fixture
def store(tmp_path, shared_connection):
    """An empty warehouse. Emptying one is much quicker than creating its schema."""
    store = Warehouse(tmp_path, shared_connection)
    for (table,) in store.rows("select schema_name || '.' || table_name from duckdb_tables()"):
        shared_connection.execute(f"delete from {table}")
    return store
