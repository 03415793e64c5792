"""PostgreSQL's views of pairs, over tables that hold each pair once.

Two people's agreement is that of their ids. Only someone with several ids in a chamber, such as a
party switcher, needs rows that `agreement` lacks.
"""

from dataclasses import replace

from duckdb import DuckDBPyConnection
from jinja2 import Template

from loaders.sql import literal
from warehouse.export.relations import Column, Relation
from warehouse.storage.database import identifier
from warehouse.storage.location import PROJECT_FOLDER

_RENAMED = {"party": "party_name"}
_LIMITS = {"contested_agreement_low": "-", "contested_agreement_high": "+"}
_MACROS = PROJECT_FOLDER / "macros/sql/pair_agreement.sql"


def follows_from_agreement(relation: Relation) -> bool:
    """Whether its pairs are by Congress, as those of `agreement` are, and not by career."""
    return {"congress", "is_regular_a", *_LIMITS} <= {column.name for column in relation.columns}


def people(relation: Relation) -> Relation:
    """Describe a table of what `relation` says about either person of a pair."""
    keys = [column for column in relation.columns if column.name in ("congress", "chamber")]
    own = [
        replace(column, name=_of_one_person(column), comment=None)
        for column in relation.columns
        if column.name.endswith("_a")
    ]
    comment = "One row per Congress, chamber and person whose pairs are read from agreement."
    return Relation("main", "voters", comment, (*keys, Column("icpsr", "INTEGER", None), *own))


def people_rows(relation: Relation) -> str:
    """Return a subquery for the rows of `people`."""
    own = ", ".join(
        f"{identifier(column.name)} as {identifier(_of_one_person(column))}"
        for column in relation.columns
        if column.name.endswith("_a")
    )
    return f"""(
        from (select distinct congress, chamber, {own} from {relation})
        join (select congress, chamber, person_id, icpsr from members)
            using (congress, chamber, person_id)
    )"""


def _of_one_person(column: Column) -> str:
    return _RENAMED.get(column.name[:-2], column.name[:-2])


def split_by_ids(source: DuckDBPyConnection) -> tuple[str, str]:
    """Return conditions for the people whom `agreement` serves, and for the pairs of the rest.

    They are spelled out, since DuckDB would compute every pair before it applied a subquery.
    """
    found = source.execute("""
        select congress, person_id from members where person_id is not null
        group by congress, chamber, person_id having count(*) > 1 order by all
    """).fetchall()
    if not found:
        return "true", "false"
    congresses = f"congress in ({', '.join(str(congress) for congress, _ in found)})"
    ids = f"({', '.join(literal(person) for _, person in found)})"
    return (
        f"not ({congresses} and person_id in {ids})",
        f"{congresses} and (person_id_a in {ids} or person_id_b in {ids})",
    )


def named(relation: Relation, agreement: tuple[str, str], members: tuple[str, str]) -> str:
    """Each direction is joined apart, which lets PostgreSQL take a filter down to the indexes."""

    def direction(sides: dict[str, str]) -> str:
        values = []
        for column in relation.columns:
            stem, _, side = column.name.rpartition("_")
            origin = (sides[side], _RENAMED.get(stem, stem)) if side in sides else None
            value = identifier(*origin or ("pairs", column.name))
            if column.name in _LIMITS:
                value = _wilson_limit(_LIMITS[column.name])
            values.append(f"{value} as {column.name}")
        joins = " ".join(
            f"join {identifier(*members)} as {side} on ({side}.congress, {side}.chamber, "
            f"{side}.icpsr) = (pairs.congress, pairs.chamber, pairs.icpsr_{side})"
            for side in sides
        )
        return f"select {', '.join(values)} from {identifier(*agreement)} as pairs {joins}"

    return f"{direction({'a': 'a', 'b': 'b'})} union all {direction({'a': 'b', 'b': 'a'})}"


def _wilson_limit(side: str) -> str:
    """Render dbt's own macro, which a view in PostgreSQL cannot call."""
    macro = vars(Template(_MACROS.read_text("utf-8")).module)["wilson_limit"]
    return macro("pairs.contested_agreed_votes::float8", "pairs.contested_shared_votes", side)


def mirrored(relation: Relation, table: tuple[str, str]) -> str:
    opposite = {"_a": "_b", "_b": "_a"}
    columns = [column.name for column in relation.columns]
    swapped = [column[:-2] + opposite.get(column[-2:], column[-2:]) for column in columns]
    return " union all ".join(
        f"select {', '.join(map(identifier, names))} from {identifier(*table)}"
        for names in (columns, swapped)
    )
