"""What a load changes, found while old and new rows stand side by side, for meta.changes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from loaders.engine.parts import Offer, Part, brief_spans, describe
from loaders.sql import insert_rows, literal

TABLES = {
    "meta.changes": (
        "One row per kind of change that a load made to a chamber, or to the other data.",
        [
            ("build_id", "varchar", "The build that published it: see meta.builds."),
            ("kind", "varchar", "Such as new_rollcalls, corrected_votes or unloaded."),
            ("congress", "smallint", "Number of the term; null for other data."),
            ("chamber", "varchar", "Name of the chamber; null for other data."),
            ("description", "varchar", "What changed, as a sentence."),
        ],
    ),
    "meta.new_rollcalls": (
        "One row per roll call whose votes came with the latest refresh that changed any votes.",
        [
            ("build_id", "varchar", "The build that published it: see meta.builds."),
            ("congress", "smallint", "Number of the term."),
            ("chamber", "varchar", "Name of the chamber."),
            ("rollnumber", "integer", "The roll call's number, as in rollcalls."),
        ],
    ),
}
_EXAMPLES = 3
_MAX_LINES = 8
_COMPARED_TABLES = ("votes", "members", "rollcalls")
# A late entry shifts the numbers of the roll calls after it, but not their ids.
_IDENTITY = "coalesce(rollcall_id, rollnumber::varchar)"


class Change(NamedTuple):
    kind: str
    congress: int | None
    chamber: str | None
    description: str


def find_changes(
    connection: DuckDBPyConnection, offers: Sequence[Offer], before: Mapping[Part, Offer]
) -> list[Change]:
    """Describe what these offers change. Call it before the rows that they replace are deleted."""
    opened = {o.part.key for o in offers if o.part.table == "votes" and o.part not in before}
    # Another legislature's parties and committee votes always come with its floor votes, so they
    # are not reported as changes of their own.
    bundled = {o.source_id for o in offers if o.part.table == "terms"}
    changes, replacing, other = [], defaultdict(list), defaultdict(list)
    for offer in offers:
        part, count = offer.part, offer.row_count
        if offer.is_shared or not offer.kind.is_listed:
            continue
        if part.table not in _COMPARED_TABLES:
            if offer.source_id in bundled:
                continue
            other[offer.kind.name].append(part)
        elif part in before:
            replacing[part.table].append((before[part], offer))
        elif part.table == "votes":
            changes.append(Change("new_chamber", *part.key, f"Loaded {_count(count, 'vote')}."))
        elif part.key not in opened:
            noun = "member" if part.table == "members" else "roll call description"
            kind = "new_members" if part.table == "members" else "new_descriptions"
            changes.append(Change(kind, *part.key, f"Loaded {_count(count, noun)}."))
    for table, compare in zip(_COMPARED_TABLES, (_votes, _members, _rollcalls), strict=True):
        if replacing[table]:
            changes += compare(connection, replacing[table])
    return changes + [
        Change("other_data", None, None, f"Loaded {name}: {describe(parts)}.")
        for name, parts in other.items()
    ]


def record_new_rollcalls(
    connection: DuckDBPyConnection, offers: Sequence[Offer], before: Mapping[Part, Offer]
) -> None:
    """Fill meta.new_rollcalls. Call it before the rows that these offers replace are deleted."""
    if not (votes := [offer for offer in offers if offer.part.table == "votes"]):
        return

    def rollcalls(suppliers: Iterable[Offer]) -> str:
        keys = (", ".join(map(literal, (o.source_id, *o.part.key))) for o in suppliers)
        return f"""(
            select congress, chamber, rollnumber, {_IDENTITY} as id
            from (
                select distinct source_id, congress, chamber, rollnumber
                from raw.votes
                semi join (values (0, 0, ''){"".join(f", ({key})" for key in keys)})
                    as parts (source_id, congress, chamber) using (source_id, congress, chamber)
            )
            left join raw.rollcalls using (source_id, congress, chamber, rollnumber)
        )"""

    connection.execute(f"""
        delete from meta.new_rollcalls where build_id is not null;
        create temp table arrived as
        select congress, chamber, rollnumber
        from {rollcalls(votes)}
        anti join (
            from {rollcalls(before[offer.part] for offer in votes if offer.part in before)}
            anti join meta.new_rollcalls using (congress, chamber, rollnumber)
        ) using (congress, chamber, id);
        delete from meta.new_rollcalls where (congress, chamber) in (
            select congress, chamber from arrived
        );
        insert into meta.new_rollcalls by name from arrived order by all;
        drop table arrived
    """)


def record_changes(connection: DuckDBPyConnection, changes: Iterable[Change]) -> None:
    """Store changes with no build id. The build that publishes them fills it in."""
    insert_rows(connection, "meta.changes", Change._fields, changes)


def change_lines(connection: DuckDBPyConnection) -> list[str]:
    """Return a few lines on what the newest build changed."""
    rows = connection.execute("""
        select kind, congress, chamber, description
        from meta.changes
        where build_id = (select arg_max(build_id, rowid) from meta.builds)
        order by rowid
    """).fetchall()
    changes = [Change(*row) for row in rows]
    labels = dict(connection.execute("select congress, ', ' || label from raw.terms").fetchall())
    lines = [
        f"{chamber}{labels.get(congress, f' {congress}')}: " * bool(congress) + description
        for _, congress, chamber, description in changes
    ]
    if len(lines) <= _MAX_LINES:
        return lines
    parts = defaultdict(list)
    for kind, congress, chamber, _ in changes:
        if congress and chamber:
            parts[kind].append(Part("votes", congress, chamber))
    lines = [shorten(f"{_heading(kind)}: {describe(own)}.", 100) for kind, own in parts.items()]
    return [*lines[: _MAX_LINES - 1], f"meta.changes describes all {len(changes):,} changes."]


def _heading(kind: str) -> str:
    words = kind.replace("_", " ").replace("rollcalls", "roll calls")
    return words.replace("chamber", "chambers").capitalize()


Pairs = Sequence[tuple[Offer, Offer]]


def _sides(table: str, pairs: Pairs) -> str:
    """Return the CTEs `old` and `new`, with the rows of each side of the replacements."""
    sides = []
    for name, offers in zip(("old", "new"), zip(*pairs, strict=True), strict=True):
        parts = ", ".join(
            f"({o.source_id}, {o.part.congress}, {literal(o.part.name)})" for o in offers
        )
        sides.append(f"""{name} as not materialized (
            from raw.{table}
            semi join (values {parts}) as parts (source_id, congress, chamber)
                using (source_id, congress, chamber)
            where source_id in ({", ".join({str(offer.source_id) for offer in offers})})
        )""")
    return ", ".join(sides)


def _votes(connection: DuckDBPyConnection, pairs: Pairs) -> Iterator[Change]:
    # When Voteview re-estimates its scores, every file changes but few votes do. Compare a hash of
    # each roll call first, and join the votes only where the hashes differ.
    digests = f"""
        select congress, chamber, rollnumber, digest, {_IDENTITY} as id
        from (
            select
                source_id, congress, chamber, rollnumber,
                sum(hash(hash(icpsr, cast_code))) as digest
            from {{}} group by all
        )
        left join raw.rollcalls using (source_id, congress, chamber, rollnumber)
    """
    for *key, added, removed, moved, corrected, count in connection.execute(f"""
        with {_sides("votes", pairs)},
        differing as materialized (
            select
                congress, chamber, id, earlier.rollnumber as was, later.rollnumber as now,
                earlier.digest <> later.digest as is_edited
            from ({digests.format("old")}) as earlier
            full join ({digests.format("new")}) as later using (congress, chamber, id)
            where was is distinct from now or is_edited
        ),
        edited as (from differing where is_edited),
        corrections as (
            select congress, chamber, id, count(*) as votes
            from (
                from old join (select *, was as rollnumber from edited)
                    using (congress, chamber, rollnumber)
            ) as earlier
            full join (
                from new join (select *, now as rollnumber from edited)
                    using (congress, chamber, rollnumber)
            ) as later using (congress, chamber, id, icpsr)
            where earlier.cast_code is distinct from later.cast_code
            group by all
        )
        select
            congress, chamber, list(now) filter (was is null), list(was) filter (now is null),
            list(was) filter (was <> now), list(now) filter (votes > 0), sum(votes)
        from differing
        left join corrections using (congress, chamber, id)
        group by all
        order by all
    """).fetchall():
        congress, chamber = key
        if added:
            text = f"{_count(len(added), 'new roll call')}: {brief_spans(added)}."
            yield Change("new_rollcalls", congress, chamber, text)
        if removed:
            text = f"{_count(len(removed), 'roll call')} removed: {brief_spans(removed)}."
            yield Change("removed_rollcalls", congress, chamber, text)
        if moved:
            text = f"{_count(len(moved), 'roll call')} renumbered: formerly {brief_spans(moved)}."
            yield Change(
                "renumbered_rollcalls", congress, chamber, f"{text} No rollcall_id changed."
            )
        if corrected:
            where = f"roll call{'s' * (len(corrected) > 1)} {brief_spans(corrected)}"
            text = f"{_count(count, 'vote')} corrected, on {where}."
            yield Change("corrected_votes", congress, chamber, text)


def _members(connection: DuckDBPyConnection, pairs: Pairs) -> Iterator[Change]:
    name = "coalesce(new.bioname, old.bioname, id::varchar)"
    scores = ("nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2")
    facts = ("bioname", "party_code", "state_abbrev", "district_code", "bioguide_id")
    findings = {
        "new_members": ("old.source_id is null", name, "new member", ""),
        "removed_members": ("new.source_id is null", name, "member", " removed"),
        "corrected_members": (_differ(*facts), name, "member", " corrected"),
        "revised_scores": (_differ(*scores), name, "member", " with revised NOMINATE scores"),
    }
    return _compare(connection, "members", "icpsr", "icpsr", pairs, findings)


def _rollcalls(connection: DuckDBPyConnection, pairs: Pairs) -> Iterator[Change]:
    old, new = (f"coalesce({side}.date::varchar, 'none')" for side in ("old", "new"))
    move = f"concat('roll call ', new.rollnumber, ' from ', {old}, ' to ', {new})"
    words = ("bill_number", "vote_result", "vote_desc", "vote_question", "dtl_desc")
    number = "'roll call ' || new.rollnumber"
    findings = {
        "corrected_dates": (_differ("date"), move, "date", " corrected"),
        "corrected_descriptions": (_differ(*words), number, "description", " corrected"),
    }
    return _compare(connection, "rollcalls", _IDENTITY, "rollnumber", pairs, findings)


def _differ(*columns: str) -> str:
    differences = " or ".join(f"old.{name} is distinct from new.{name}" for name in columns)
    return f"old.source_id is not null and new.source_id is not null and ({differences})"


def _compare(
    connection: DuckDBPyConnection,
    table: str,
    key: str,
    order: str,
    pairs: Pairs,
    findings: Mapping[str, tuple[str, str, str, str]],
) -> Iterator[Change]:
    """A finding is a condition on old and new rows, a label for each, and words for their count."""
    for kind, (condition, label, noun, verb) in findings.items():
        for congress, chamber, labels in connection.execute(f"""
            with {_sides(table, pairs)}
            select congress, chamber, list({label} order by coalesce(new.{order}, old.{order}))
            from (select *, {key} as id from old) as old
            full join (select *, {key} as id from new) as new using (congress, chamber, id)
            where {condition}
            group by all
            order by all
        """).fetchall():
            examples = "; ".join(labels[:_EXAMPLES]) + "; and others" * (len(labels) > _EXAMPLES)
            text = f"{_count(len(labels), noun)}{verb}: {examples.removesuffix('.')}."
            yield Change(kind, congress, chamber, text)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
