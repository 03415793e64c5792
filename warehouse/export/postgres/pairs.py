"""PostgreSQL's views of pairs, over tables that hold each pair once.

Their SQL is dbt's own: the model `member_pairs`, and the macro for the limits of an agreement. Two
people's agreement is that of their ids, so only someone with several ids in a chamber, such as a
party switcher, needs rows that `agreement` lacks.
"""

from duckdb import DuckDBPyConnection
from jinja2 import Template

from loaders.sql import literal
from warehouse.export.relations import Column, Relation
from warehouse.storage.database import identifier
from warehouse.storage.location import PROJECT_FOLDER

# What `member_pairs` reads from `members`, as `person_agreement` has it, and who voted regularly.
VOTERS = """(
    from (
        select distinct
            congress, chamber, person_id_a as person_id, name_a as name, party_a as party_name,
            state_a as state, is_regular_a as is_regular
        from person_agreement
    )
    join (select congress, chamber, person_id, icpsr from members)
        using (congress, chamber, person_id)
)"""


def voters(source: DuckDBPyConnection) -> Relation:
    described = source.execute(f"describe from {VOTERS}").fetchall()
    comment = "One row per Congress, chamber and person whose pairs are read from agreement."
    columns = tuple(Column(name, type, None) for name, type, *_ in described)
    return Relation("main", "voters", comment, columns)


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


def of_members(agreement: str, members: str) -> str:
    tables = {"agreement": agreement, "members": members}
    return _template("models/marts/core/member_pairs.sql").render(ref=tables.get)


def of_voters(relation: Relation, agreement: str, voters: str) -> str:
    """Return the rows of `person_agreement` in which each of the two people has one id."""
    limit = vars(_template("macros/sql/pair_agreement.sql").module)["wilson_limit"]
    counts = "contested_agreed_votes::float8", "contested_shared_votes"
    added = {
        "is_regular_a": "a.is_regular",
        "is_regular_b": "b.is_regular",
        "contested_agreement_low": limit(*counts, "-"),
        "contested_agreement_high": limit(*counts, "+"),
    }
    values = [added.get(column.name, f"pairs.{column.name}") for column in relation.columns]
    joins = [
        f"join {voters} as {side} on ({side}.congress, {side}.chamber, {side}.icpsr) "
        f"= (pairs.congress, pairs.chamber, pairs.icpsr_{side})"
        for side in "ab"
    ]
    pairs = of_members(agreement, voters)
    return f"select {', '.join(values)} from ({pairs}) as pairs {' '.join(joins)}"


def mirrored(relation: Relation, table: str) -> str:
    opposite = {"_a": "_b", "_b": "_a"}
    columns = [column.name for column in relation.columns]
    swapped = [column[:-2] + opposite.get(column[-2:], column[-2:]) for column in columns]
    return " union all ".join(
        f"select {', '.join(map(identifier, names))} from {table}" for names in (columns, swapped)
    )


def _template(path: str) -> Template:
    return Template((PROJECT_FOLDER / path).read_text("utf-8"))
