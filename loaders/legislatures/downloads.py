"""Of a publisher's downloads that are given together, the later stands for the earlier.

That lets a user save each week's download into one folder, and load the folder.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.family import LoadPlan
from loaders.legislatures import staging
from loaders.legislatures.adapter import Bundle

# The day on which a file was made, as its publisher writes it into the name.
_STAMP = re.compile(r"(?<![^\W_])(20\d\d)[-_]?([01]\d)[-_]?([0-3]\d)(?![^\W_])")
# Files are compared by the bills voted on each day, since a loaded one has lost its repeats' ids.
_INCLUSIONS = """
    with loaded as (
        select parts.source_id, congress, chamber, term_id as term
        from raw.parts
        inner join raw.terms using (congress)
        where table_name = 'terms' and part = chamber and parts.source_id in ({unchanged})
    ),
    business as (
        select loaded.source_id, term, date, coalesce(bills.bill_number, calls.bill_number) as bill
        from (from raw.rollcalls union all by name from raw.other_rollcalls) as calls
        inner join loaded using (congress, chamber)
        left join raw.rollcall_bills as bills using (congress, chamber, rollnumber)
        union
        select source_id, sittings.term, date, bill
        from listings inner join sittings using (sitting)
    ),
    items as (
        select
            source_id, hash(term, date, bill) as item,
            count(*) over (partition by source_id) as size
        from business where date is not null
    )
    select earlier.source_id, later.source_id, later.size > earlier.size
    from items as earlier
    inner join items as later on earlier.item = later.item and earlier.source_id <> later.source_id
    group by earlier.source_id, later.source_id, earlier.size, later.size
    having count(*) = earlier.size
    order by later.size, later.source_id
"""


def drop_outdated(
    connection: DuckDBPyConnection, bundles: Mapping[int, Bundle], plan: LoadPlan
) -> dict[int, str]:
    """Leave out each download that a later one includes. Return a note for each, by its id."""
    paths = plan.unchanged | {id: bundle.path for id, bundle in bundles.items()}
    query = _INCLUSIONS.format(unchanged=", ".join(map(str, plan.unchanged)) or "null")
    notes = {
        old: f"Passed over {paths[old]}, since {paths[new]} is a later download of its votes."
        for old, new, has_more in connection.execute(query).fetchall()
        if has_more or () < _stamp(paths[old]) < _stamp(paths[new])
    }
    for id in notes:
        plan.unchanged.pop(id, None)
    if notes:
        staging.drop(connection, f"source_id in ({', '.join(map(str, notes))})")
    return notes


def _stamp(path: Path) -> tuple[str, ...]:
    return ([(), *_STAMP.findall(str(path))])[-1]
