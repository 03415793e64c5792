"""A slice's votes as members by roll calls, for pandas and for R."""

from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.frames import read_slice

if TYPE_CHECKING:
    import pandas as pd

NOT_SEATED = 9
"""With 1 for yea, 0 for nay and NA for neither, these are the defaults of R's pscl::rollcall."""
MAX_CELLS = 50_000_000

_SLICE = """
    with _votes as (
        select votes.* from slice_votes({{arguments}}) as votes
        join main.rollcalls as held using (congress, chamber, rollnumber)
        where votes.icpsr is not null and (held.is_contested or {everything})
    )
"""


def vote_matrix(
    connection: DuckDBPyConnection,
    congress: int | None,
    chamber: str | None,
    *,
    contested: bool = False,
    by_person: bool = False,
    **filters: Any,
) -> "pd.DataFrame":
    """Return members by roll calls, in roll-call order: 1 for yea, 0 for nay, NaN for neither.

    The index is icpsr or person_id. The columns are roll numbers, under their congress and chamber
    if either is None, which asks for all. `filters` are those of the SQL macro `slice_votes`.
    """
    _, codes = coded_votes(connection, congress, chamber, contested, by_person, filters)
    if congress is not None and chamber is not None:
        codes.columns = codes.columns.get_level_values("rollnumber")
    return codes.mask(codes == NOT_SEATED)


def coded_votes(
    connection: DuckDBPyConnection,
    congress: int | None,
    chamber: str | None,
    contested: bool,
    by_person: bool,
    filters: dict[str, Any],
) -> tuple["pd.DataFrame", "pd.DataFrame"]:
    """Return the members who cast a vote that counts, and their votes in pscl's codes."""
    import numpy as np
    import pandas as pd

    if connection.execute("from meta.warehouse where format_version = 1").fetchall():
        raise WarehouseError("This warehouse is of an earlier release. Run `rollcall build` first.")
    key = "person_id" if by_person else "icpsr"

    def read(query: str) -> pd.DataFrame:
        head = _SLICE.format(everything=not contested)
        return read_slice(connection, head + query, congress, chamber, filters)

    rollcalls = read("select distinct congress, chamber, rollnumber from _votes order by all")
    members = read(f"""
        select {key}, unnest(arg_max(
            struct_pack(name, party_name, state), (congress, chamber, rollnumber, icpsr)
        ))
        from _votes where is_yea is not null group by {key} order by {key}
    """).set_index(key)
    if len(members) * len(rollcalls) > MAX_CELLS:
        raise WarehouseError(
            f"The slice has {len(members):,} members and {len(rollcalls):,} roll calls, and the "
            f"limit is {MAX_CELLS:,} cells. Choose a term, a chamber or fewer years."
        )
    votes = read(f"""
        select
            {key} as member,
            dense_rank() over (order by congress, chamber, rollnumber) - 1 as place,
            max(is_yea::integer)::float as code
        from _votes group by congress, chamber, rollnumber, member
    """)
    rows = members.index.get_indexer(votes["member"])
    codes = np.full((len(members), len(rollcalls)), NOT_SEATED, np.float32)
    codes[rows[rows >= 0], votes["place"][rows >= 0]] = votes["code"][rows >= 0]
    return members, pd.DataFrame(codes, members.index, pd.MultiIndex.from_frame(rollcalls))
