"""What there is to export: the published tables and views, with their columns and comments."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.storage.database import identifier

SCHEMAS = ("main", "studies", "replication", "meta")
# Named rather than measured, so that a layout does not change as a warehouse grows.
_LARGE = ("votes", "agreement", "member_pairs", "person_agreement", "party_defections")
# These repeat `agreement` with names, and list each pair in both directions.
PAIR_TABLES = ("main.member_pairs", "main.person_agreement", "main.career_agreement")
_FROM_EVERY_VOTE = ("main.party_defections", "main.surprising_votes")
_FROM_EVERY_PAIR = ("main.career_agreement", "main.voters")

Say = Callable[[str], None]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    comment: str | None


@dataclass(frozen=True)
class Relation:
    schema: str
    name: str
    comment: str | None
    columns: tuple[Column, ...]

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}"

    @property
    def quoted(self) -> str:
        return identifier(self.schema, self.name)

    @property
    def is_large(self) -> bool:
        """Whether it is exported a Congress at a time."""
        return self.schema == "main" and self.name in _LARGE


def published_relations(source: DuckDBPyConnection) -> list[Relation]:
    rows = source.execute(f"""
        select schema_name, table_name, relations.comment, column_name, data_type, columns.comment
        from (
            select database_name, schema_name, table_name, comment from duckdb_tables()
            union all select database_name, schema_name, view_name, comment
            from duckdb_views() where not internal
        ) as relations
        join duckdb_columns() as columns using (database_name, schema_name, table_name)
        where database_name = current_database() and schema_name in {SCHEMAS}
        order by schema_name, table_name, column_index
    """).fetchall()
    columns = defaultdict(list)
    for schema, name, comment, *column in rows:
        columns[schema, name, comment].append(Column(*column))
    return [
        Relation(schema, name, text, tuple(own)) for (schema, name, text), own in columns.items()
    ]


@contextmanager
def computed(source: DuckDBPyConnection, relation: Relation, query: str) -> Iterator[str]:
    """Yield a query for the same rows that is cheap to run again, or for one Congress."""
    if str(relation) in _FROM_EVERY_VOTE:
        # Asked for all Congresses at once, or for each alone, DuckDB takes several times as long.
        spans = source.execute("""
            select min(congress), max(congress) from (
                select congress, dense_rank() over (order by congress) // 10 as batch from members
            ) group by batch order by batch
        """).fetchall()
        conditions = [f"congress between {first} and {last}" for first, last in spans]
    elif str(relation) in _FROM_EVERY_PAIR:
        conditions = ["true"]
    else:
        yield query
        return
    source.execute("attach ':memory:' as scratch")
    source.execute(f"create table scratch.main.result as from ({query}) limit 0")
    for condition in conditions:
        source.execute(f"insert into scratch.main.result from ({query}) where {condition}")
    yield "from scratch.main.result"
    source.execute("detach scratch")


def simulated_over_real(place: object, way_out: str) -> WarehouseError:
    return WarehouseError(
        f"{place} holds an export of real data, and this warehouse is simulated. Nothing was "
        f"changed; {way_out}."
    )
