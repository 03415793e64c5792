import shutil
from itertools import count

import duckdb
import psycopg
import pytest

import warehouse
from tests.warehouse.export.cluster import INITDB, own_cluster
from tests.warehouse.export.tiny import Tiny

_DATABASES = count()


@pytest.fixture
def tiny(tmp_path):
    return Tiny(tmp_path / "Zoë's [1].duckdb")


@pytest.fixture
def recent(demo_path, tmp_path):
    """The demo cut to its last Congresses, which has every relation and exports quickly."""
    path = shutil.copyfile(demo_path, tmp_path / "recent.duckdb")
    with duckdb.connect(path) as connection:
        tables = connection.execute("""
            select schema_name, table_name from duckdb_columns() semi join duckdb_tables()
            using (schema_name, table_name) where column_name = 'congress'
        """).fetchall()
        for schema, name in tables:
            connection.execute(f"delete from {schema}.{name} where congress < 117")
        # Someone has a second id, and a record as a person that is not that of either id.
        [(person,)] = connection.execute(
            "select min(person_id) from intermediate.int_person_ballots where congress = 117"
        ).fetchall()
        connection.execute(f"""
            insert into members select * replace (999999 as icpsr) from members
            where congress = 117 and person_id = '{person}';
            update intermediate.int_person_ballots set yeas = voted
            where congress = 117 and person_id = '{person}';
        """)
    with warehouse.connect(path) as connection:
        yield path, connection


@pytest.fixture(scope="session")
def cluster():
    if not INITDB:
        pytest.skip("PostgreSQL is not installed")
    with own_cluster("fsync=off") as (url, _):
        yield url


@pytest.fixture
def url(cluster):
    name = f"database_{next(_DATABASES)}"
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as connection:
        connection.execute(f"create database {name}")
    return f"{cluster}/{name}"


@pytest.fixture
def postgres(url):
    """A function that runs SQL in the test's database, and fails rather than wait for a lock."""
    with psycopg.connect(url, autocommit=True, options="-c lock_timeout=2s") as connection:

        def run(query):
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else None

        yield run
