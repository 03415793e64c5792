"""What each published relation becomes in PostgreSQL.

Most of DuckDB's views read its private schemas, so they become tables. Those that list pairs in
both directions stay views, over tables that hold each pair once.
"""

import re
from dataclasses import dataclass

from warehouse.errors import WarehouseError
from warehouse.export.relations import SCHEMAS, Column, Relation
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
_MIRRORED = ("main.person_agreement", "main.career_agreement")
_MEMBER_COLUMNS = {"party": "party_name"}
_INDEXES: dict[str, list[tuple[str, ...]]] = {
    "main.votes": [("congress", "chamber", "rollnumber"), ("icpsr", "congress")],
    "main.agreement": [("congress", "chamber", "icpsr_a"), ("icpsr_b", "congress")],
    "main.person_agreement": [("congress", "chamber"), ("person_id_a",), ("person_id_b",)],
    "main.career_agreement": [("person_id_a",), ("person_id_b",)],
}


@dataclass(frozen=True)
class Target:
    """A table filled with the relation's rows that meet `condition`, or else a view."""

    schema: str
    relation: Relation
    condition: str = "true"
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


def lay_out(relations: list[Relation], schemas: dict[str, str]) -> list[Target]:
    """Return the tables, then the views that read them."""
    targets = []
    for relation in relations:
        schema = schemas[relation.schema]
        if str(relation) == "main.member_pairs":
            targets.append(_member_pairs(relation, schema))
        elif str(relation) in _MIRRORED:
            half = Target(schemas["storage"], relation, "person_id_a < person_id_b")
            view = _both_directions(half.quoted, list(half.types))
            targets += [half, Target(schema, relation, view=view, reads=(half.name,))]
        else:
            targets.append(Target(schema, relation))
    return sorted(targets, key=lambda target: target.view is not None)


def _member_pairs(relation: Relation, schema: str) -> Target:
    """Each direction is joined apart, which lets PostgreSQL take a filter down to the indexes."""

    def direction(sides: dict[str, str]) -> str:
        values = []
        for column in relation.columns:
            stem, _, side = column.name.rpartition("_")
            origin = (sides[side], _MEMBER_COLUMNS.get(stem, stem)) if side in sides else None
            values.append(f"{identifier(*origin or ('pairs', column.name))} as {column.name}")
        joins = " ".join(
            f"join {identifier(schema, 'members')} as {side} on ({side}.congress, {side}.chamber, "
            f"{side}.icpsr) = (pairs.congress, pairs.chamber, pairs.icpsr_{side})"
            for side in sides
        )
        return f"select {', '.join(values)} from {identifier(schema, 'agreement')} as pairs {joins}"

    view = f"{direction({'a': 'a', 'b': 'b'})} union all {direction({'a': 'b', 'b': 'a'})}"
    return Target(schema, relation, view=view, reads=((schema, "agreement"), (schema, "members")))


def _both_directions(table: str, columns: list[str]) -> str:
    opposite = {"_a": "_b", "_b": "_a"}
    swapped = [column[:-2] + opposite.get(column[-2:], column[-2:]) for column in columns]
    return " union all ".join(
        f"select {', '.join(map(identifier, names))} from {table}" for names in (columns, swapped)
    )


def _postgres_type(column: Column) -> str:
    if column.type.startswith("DECIMAL") and column.type.endswith(")"):
        return column.type.replace("DECIMAL", "numeric")
    return _TYPES.get(column.type, "text")
