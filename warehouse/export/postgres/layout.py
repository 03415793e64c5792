"""What each published relation becomes in PostgreSQL.

Most of DuckDB's views read its private schemas, so they become tables. Those that list pairs in
both directions stay views, over tables that hold each pair once.
"""

import re
from dataclasses import dataclass, replace

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.export.postgres import pairs
from warehouse.export.relations import PAIR_TABLES, SCHEMAS, Column, Relation, published_relations
from warehouse.storage.database import identifier

Name = tuple[str, str]

_TYPES = {
    "BOOLEAN": "boolean",
    "TINYINT": "smallint",
    "SMALLINT": "smallint",
    "INTEGER": "integer",
    "BIGINT": "bigint",
    "HUGEINT": "numeric",
    "FLOAT": "real",
    "DOUBLE": "double precision",
    "DATE": "date",
    "TIMESTAMP": "timestamp without time zone",
}
_INDEXES: dict[str, list[tuple[str, ...]]] = {
    "main.votes": [("congress", "chamber", "rollnumber"), ("icpsr", "congress")],
    "main.agreement": [("congress", "chamber", "icpsr_a"), ("icpsr_b", "congress")],
    "main.person_agreement": [("congress", "chamber"), ("person_id_a",), ("person_id_b",)],
    "main.career_agreement": [("person_id_a",), ("person_id_b",)],
}
# In this order, DuckDB computes each in about the time that PostgreSQL indexes the one before.
_FIRST = (
    "votes",
    "career_agreement",
    "voters",
    "agreement",
    "party_defections",
    "surprising_votes",
)


@dataclass(frozen=True)
class Target:
    """A table of the rows of the relation, or `origin`, that meet `condition`; or a view."""

    schema: str
    relation: Relation
    condition: str = "true"
    origin: str | None = None
    view: str | None = None
    reads: tuple[Name, ...] = ()

    @property
    def name(self) -> Name:
        return self.schema, self.relation.name

    @property
    def quoted(self) -> str:
        return identifier(*self.name)

    @property
    def types(self) -> dict[str, str]:
        return {column.name: _postgres_type(column) for column in self.relation.columns}

    @property
    def indexes(self) -> list[tuple[str, ...]]:
        """Those named above, or else one on the chamber's keys and one on the person."""
        if self.view:
            return []
        keys = [key for key in ("congress", "chamber", "rollnumber", "icpsr") if key in self.types]
        usual = [tuple(keys[:3]), ("person_id",) if "person_id" in self.types else ()]
        return _INDEXES.get(str(self.relation), [index for index in usual if index])


@dataclass(frozen=True)
class Entry:
    """What an export made of a target: the ledger keeps it for the next."""

    types: dict[str, str]
    view: str | None
    indexes: list[str]
    parts: dict[str, str]


def schema_names(name: str) -> dict[str, str]:
    """Return our schemas in PostgreSQL by their names in DuckDB, and one for storage."""
    if not re.fullmatch(r"(?!pg(_|$))[a-z][a-z0-9_]{0,49}", name):
        raise WarehouseError(
            "--schema takes up to 50 lower-case letters, digits and underscores, beginning with "
            "a letter and not with pg_."
        )
    return {each: name if each == "main" else f"{name}_{each}" for each in (*SCHEMAS, "storage")}


def lay_out(source: DuckDBPyConnection, schemas: dict[str, str]) -> list[Target]:
    """Return the tables, then the views that read them."""
    targets = []
    agreement, members = (schemas["main"], "agreement"), (schemas["main"], "members")
    for relation in published_relations(source):
        schema = schemas[relation.schema]
        if str(relation) == "main.member_pairs":
            view = pairs.of_members(identifier(*agreement), identifier(*members))
            targets.append(Target(schema, relation, view=view, reads=(agreement, members)))
        elif str(relation) in PAIR_TABLES:
            half = Target(schemas["storage"], relation, "person_id_a < person_id_b")
            view, reads = pairs.mirrored(relation, half.quoted), [half.name]
            if relation.name == "person_agreement":
                alone, merged = pairs.split_by_ids(source)
                voters = Target(half.schema, pairs.voters(source), alone, pairs.VOTERS)
                half = replace(half, condition=f"{half.condition} and {merged}")
                rest = pairs.of_voters(relation, identifier(*agreement), voters.quoted)
                view += f" union all {rest}"
                reads += [agreement, voters.name]
                targets.append(voters)
            targets += [half, Target(schema, relation, view=view, reads=tuple(reads))]
        else:
            targets.append(Target(schema, relation))
    places = {name: place for place, name in enumerate(_FIRST)}
    return sorted(
        targets, key=lambda target: (bool(target.view), places.get(target.name[1], len(places)))
    )


def _postgres_type(column: Column) -> str:
    if column.type.startswith("DECIMAL") and column.type.endswith(")"):
        return column.type.replace("DECIMAL", "numeric")
    return _TYPES.get(column.type, "text")
