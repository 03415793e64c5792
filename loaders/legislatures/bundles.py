"""The steps that take a load's bundles into the raw tables.

All the bundles are staged together, since who is who and which term is which must be settled
across them. docs/development.md describes the steps.
"""

from collections.abc import Sequence
from itertools import chain

from duckdb import DuckDBPyConnection

from loaders.engine.family import LoadPlan, Progress
from loaders.engine.faults import Shortfall
from loaders.errors import refusal
from loaders.legislatures import people, read_legislature, repeats, staging, storing, terms
from loaders.legislatures.adapter import Bundle
from loaders.legislatures.downloads import drop_outdated
from loaders.legislatures.succession import succeed
from loaders.reading.files import close_archives
from loaders.sql import insert_rows, temporary_objects


def load_bundles(
    connection: DuckDBPyConnection,
    bundles: Sequence[Bundle],
    plan: LoadPlan,
    is_named: bool,
    progress: Progress,
) -> tuple[list[str], list[Shortfall]]:
    """Append the bundles' rows. Return notes, and what they would lose of the rows they replace."""
    name, by_id = plan.legislature or "", {bundle.id: bundle for bundle in bundles}
    remarks: dict[int, list[str]] = {}
    adapter, is_state_known = bundles[0].adapter, True
    with temporary_objects(connection):
        connection.execute(staging.TABLES)
        try:
            for bundle in bundles:
                remarks[bundle.id], state = staging.stage(connection, bundle, name)
                is_state_known &= _claim(connection, bundle, name, state)
                progress(bundle.size)
        finally:
            close_archives()
        if not connection.execute(
            "select 1 from sittings union all select 1 from raw.terms"
        ).fetchone():
            raise refusal("the file holds no votes.", bundles[0].path)
        if adapter.is_published:
            remarks |= {id: [note] for id, note in drop_outdated(connection, by_id, plan).items()}
        notes = list(chain.from_iterable(remarks.values()))
        terms.keep_only(connection, plan.congresses, adapter)
        people.fill_blank_ids(connection, by_id)
        if not is_named and not is_state_known:
            people.refuse_strangers(connection, by_id, name)
        told, losses = succeed(connection, by_id, plan)
        notes += told + terms.number(connection, plan.family.registry, adapter)
        notes += people.identify(connection, by_id)
        notes += repeats.count_once(connection, by_id)
        storing.store(connection, by_id)
    return notes, losses


def _claim(connection: DuckDBPyConnection, bundle: Bundle, name: str, state: str | None) -> bool:
    """Record the legislature, or refuse another's files. Return whether their state proves it."""
    held, source = read_legislature(connection), f"{bundle.adapter.name} {state or ''}".strip()
    if held and not (source.startswith(held.source) or held.source.startswith(source)):
        raise bundle.refusal(
            f"these are {source} files, and {name} is loaded from {held.source} files. Two "
            "legislatures, or two sources of one, never share a warehouse: keep the files apart, "
            "and use --warehouse to name another."
        )
    connection.execute("delete from raw.legislature")
    row = (name, max(source, held.source if held else ""), bundle.adapter.abstentions)
    insert_rows(connection, "raw.legislature", ["name, source, abstentions"], [row])
    return bool(state and held and source == held.source)
