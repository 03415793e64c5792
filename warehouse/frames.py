"""A slice of the votes as pandas matrices and igraph graphs, all made from `coded_votes`."""

from itertools import accumulate
from typing import TYPE_CHECKING, Any

import duckdb
from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.functions import FILTERS
from warehouse.storage.database import explaining_old_format

if TYPE_CHECKING:
    import igraph
    import pandas as pd

YEA, NAY, ABSTAINED, NOT_SEATED = 1, 0, 2, 9
"""With NA for an absence, these are the codes that R's pscl::rollcall reads."""
MAX_CELLS = 50_000_000

# A row for each id in each chamber, with a list of its votes. Where a person's two ids are both
# listed on a roll call, the higher `rank` wins.
_SEATS = """
    with _slice as (
        select congress, chamber, icpsr, person_id, name, party_name, state,
            list(rollnumber) as rollnumbers,
            list(case when is_yea then 4 when not is_yea then 3 when position = 'abstain' then 2
                else 1 end::tinyint) as ranks,
            max(rollnumber) filter (where is_yea is not null or position = 'abstain') as last_voted
        from slice_votes({{arguments}})
        semi join (from main.rollcalls where is_contested or {everything})
            using (congress, chamber, rollnumber)
        where icpsr is not null
        group by all
    ),
    _listings as (
        select congress, chamber, icpsr, min(rollnumber) as first, max(rollnumber) as last,
            bool_or(bool_or(position = 'absent')) over (partition by congress, chamber) as is_whole
        from main.votes
        semi join _slice using (congress, chamber)
        group by congress, chamber, icpsr
    ),
    _careers as (
        select chamber, icpsr, min(congress) as first_term, max(congress) as last_term
        from main.members
        group by all
    )
    -- Where a source lists no absences, someone who also sat in the term before or after was
    -- seated before their first vote or after their last.
    select _slice.*,
        if(not is_whole and first_term < congress, 0, first) as first_seated,
        if(not is_whole and last_term > congress, 2147483647, last) as last_seated
    from _slice
    join _listings using (congress, chamber, icpsr)
    join _careers using (chamber, icpsr)
    order by congress, chamber, last_voted, icpsr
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
    return codes.where(codes <= YEA)


def agreement_matrix(
    connection: DuckDBPyConnection,
    congress: int,
    chamber: str,
    *,
    contested: bool = True,
    by_person: bool = False,
    **filters: Any,
) -> "pd.DataFrame":
    """Return each pair's share of agreement, with icpsr or person_id as index and columns.

    It is over the contested roll calls, or else all. The diagonal is NaN, and so is a pair with
    no shared vote. `filters` are those of the SQL macro `slice_votes`.
    """
    import numpy as np
    import pandas as pd

    from udfs.ballots import ABSTAIN
    from udfs.networks.agreement import agreement_matrix as agreement_of

    _need_one_chamber(congress, chamber)
    _, codes = coded_votes(connection, congress, chamber, contested, by_person, filters)
    [(is_midway,)] = connection.execute("select abstentions = 'midway' from legislature").fetchall()
    cells = codes.to_numpy(float)
    positions = [cells == YEA, cells == NAY, (cells == ABSTAINED) & is_midway]
    signs = np.select(positions, [1, -1, ABSTAIN]).astype(np.int8)
    ids, signs = codes.index[signs.any(axis=1)], signs[signs.any(axis=1)]
    cast = (signs != 0).astype(np.float32)
    has_score = (cast @ cast.T > 0) & ~np.eye(len(ids), dtype=bool)
    return pd.DataFrame(np.where(has_score, agreement_of(signs), np.nan), ids, ids)


def graph(
    connection: DuckDBPyConnection,
    congress: int,
    chamber: str,
    *,
    by_person: bool = False,
    **filters: Any,
) -> "igraph.Graph":
    """Return the undirected network, with contested agreement as the edges' `weight`.

    Each vertex has the columns of the SQL function `slice_communities` as attributes.
    """
    import igraph

    _need_one_chamber(congress, chamber)
    key = "person_id" if by_person else "icpsr"
    query = f"from slice_communities({{arguments}}, by_person := {bool(by_person)}) order by {key}"
    vertices = _read_slice(connection, query, congress, chamber, filters)
    if vertices.empty:
        return igraph.Graph()
    matrix = agreement_matrix(connection, congress, chamber, by_person=by_person, **filters)
    ties = matrix.loc[vertices[key], vertices[key]].fillna(0).to_numpy()
    network = igraph.Graph.Weighted_Adjacency(ties, mode="undirected")
    for name, values in vertices.items():
        network.vs[name] = values.tolist()
    return network


def coded_votes(
    connection: DuckDBPyConnection,
    congress: int | None,
    chamber: str | None,
    contested: bool,
    by_person: bool,
    filters: dict[str, Any],
) -> tuple["pd.DataFrame", "pd.DataFrame"]:
    """Return the members who cast a vote that counts or abstained, and their votes as codes."""
    import numpy as np
    import pandas as pd

    key = "person_id" if by_person else "icpsr"
    query = _SEATS.format(everything=not contested)
    seats = _read_slice(connection, query, congress, chamber, filters)
    latest = seats.dropna(subset="last_voted").drop_duplicates(key, keep="last")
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
    ranks = np.zeros((len(members), len(rollcalls)), np.int8)
    for seat in seats[seats["row"] >= 0].itertuples():
        held = numbers[place := (seat.congress, seat.chamber)]
        own = ((seat.first_seated <= held) & (held <= seat.last_seated)).astype(np.int8)
        own[held.searchsorted(seat.rollnumbers)] = seat.ranks
        row = ranks[seat.row, starts[place] : starts[place] + len(held)]
        np.maximum(row, own, out=row)
    codes = np.array([NOT_SEATED, np.nan, ABSTAINED, NAY, YEA], np.float32)[ranks]
    return members, pd.DataFrame(codes, members.index, pd.MultiIndex.from_frame(rollcalls))


def _need_one_chamber(congress: int | None, chamber: str | None) -> None:
    if congress is None or chamber is None:
        raise WarehouseError("Give a congress and a chamber, such as 117 and 'Senate'.")


def _read_slice(
    connection: DuckDBPyConnection,
    query: str,
    congress: int | None,
    chamber: str | None,
    filters: dict[str, Any],
) -> "pd.DataFrame":
    """Run a query whose `{arguments}` stands for those of a slice."""
    from pandas.api.types import is_list_like

    if unknown := sorted(filters.keys() - FILTERS):
        raise TypeError(f"{unknown[0]} is not a filter. Choose from {', '.join(FILTERS)}.")
    values = {"congress": congress if congress is None else int(congress), "chamber": chamber} | {
        # DuckDB takes a list, but not a set, a range or a pandas column.
        name: [str(item) for item in value] if is_list_like(value) else value
        for name, value in filters.items()
    }
    arguments = ", ".join(f"{name} := ${name}" for name in values)
    try:
        with explaining_old_format(connection):
            return connection.execute(query.format(arguments=arguments), values).df()
    except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
        raise WarehouseError(str(error).partition("Error: ")[2]) from None
