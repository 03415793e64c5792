"""A slice's votes as members by roll calls, for pandas and for R."""

from itertools import accumulate
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.frames import read_slice

if TYPE_CHECKING:
    import pandas as pd

NOT_SEATED = 9
"""With 1 for yea, 0 for nay and NA for neither, these are the defaults of R's pscl::rollcall."""
MAX_CELLS = 50_000_000

# A row for each id in each chamber, with a list of its votes: 1 for yea, 0 for nay, -1 for neither.
_SEATS = """
    select congress, chamber, icpsr, person_id, name, party_name, state,
        list(rollnumber) as rollnumbers,
        list(coalesce(is_yea::tinyint, -1)) as codes,
        max(rollnumber) filter (where is_yea is not null) as last_counted
    from slice_votes({{arguments}})
    semi join (from main.rollcalls where is_contested or {everything})
        using (congress, chamber, rollnumber)
    where icpsr is not null
    group by all
    order by congress, chamber, last_counted, icpsr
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
    query = _SEATS.format(everything=not contested)
    seats = read_slice(connection, query, congress, chamber, filters)
    latest = seats.dropna(subset="last_counted").drop_duplicates(key, keep="last")
    members = latest.set_index(key).sort_index()[["name", "party_name", "state"]]
    chambers = seats.groupby(["congress", "chamber"])
    numbers = {place: np.unique(np.hstack(list(own["rollnumbers"]))) for place, own in chambers}
    rollcalls = pd.DataFrame(
        [(*place, number) for place, own in numbers.items() for number in own],
        columns=["congress", "chamber", "rollnumber"],
    ).astype({"congress": seats["congress"].dtype, "chamber": str, "rollnumber": np.int32})
    if len(members) * len(rollcalls) > MAX_CELLS:
        raise WarehouseError(
            f"The slice has {len(members):,} members and {len(rollcalls):,} roll calls, and the "
            f"limit is {MAX_CELLS:,} cells. Choose a term, a chamber or fewer years."
        )
    starts = dict(zip(numbers, accumulate(map(len, numbers.values()), initial=0), strict=False))
    seats["row"] = members.index.get_indexer(seats[key])
    # Of a person's two ids, a yea outranks a nay, and that an absence and an empty seat.
    ranks = np.full((len(members), len(rollcalls)), -2, np.int8)
    for seat in seats[seats["row"] >= 0].itertuples():
        place = seat.congress, seat.chamber
        columns = starts[place] + numbers[place].searchsorted(seat.rollnumbers)
        ranks[seat.row, columns] = np.maximum(ranks[seat.row, columns], seat.codes)
    codes = np.array([NOT_SEATED, np.nan, 0, 1], np.float32)[ranks + 2]
    return members, pd.DataFrame(codes, members.index, pd.MultiIndex.from_frame(rollcalls))
