"""A chamber, or a slice of one, as a pandas matrix or an igraph graph."""

from typing import TYPE_CHECKING, Any

import duckdb
from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.functions import FILTERS

if TYPE_CHECKING:
    import igraph
    import pandas as pd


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
    from udfs.networks.slices import vote_signs

    _need_one_chamber(congress, chamber)
    key = "person_id" if by_person else "icpsr"
    # The slice's `is_yea` would not do: it has no midway abstention, and format 1 lacks it.
    votes = read_slice(
        connection,
        f"""
        with _slice as materialized (from slice_votes({{arguments}}))
        select _slice.{key} as member, rollnumber,
            case votes.position when 'yea' then 1 when 'nay' then 0 when 'abstain' then (
                select case value when 'nay' then 0 when 'midway' then {ABSTAIN} end
                from meta.settings where name = 'abstentions'
            ) end as side
        from _slice
        join votes using (congress, chamber, rollnumber, icpsr)
        join members using (congress, chamber, icpsr)
        join rollcalls using (congress, chamber, rollnumber)
        where side is not null and (is_contested or {not contested})
            and (not is_paired or {_setting("count_paired_votes")})
            and (not is_delegate or {_setting("include_delegates")})
        """,
        congress,
        chamber,
        filters,
    )
    rows, ids = pd.factorize(votes["member"], sort=True)
    _, signs = vote_signs(rows, votes["rollnumber"], votes["side"])
    cast = (signs != 0).astype(np.float32)
    has_score = (cast @ cast.T > 0) & ~np.eye(len(ids), dtype=bool)
    labels = pd.Index(ids, name=key)
    return pd.DataFrame(np.where(has_score, agreement_of(signs), np.nan), labels, labels)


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
    vertices = read_slice(
        connection,
        f"from slice_communities({{arguments}}, by_person := {bool(by_person)}) order by {key}",
        congress,
        chamber,
        filters,
    )
    if vertices.empty:
        return igraph.Graph()
    matrix = agreement_matrix(connection, congress, chamber, by_person=by_person, **filters)
    ties = matrix.loc[vertices[key], vertices[key]].fillna(0).to_numpy()
    network = igraph.Graph.Weighted_Adjacency(ties, mode="undirected")
    for name, values in vertices.items():
        network.vs[name] = values.tolist()
    return network


def _need_one_chamber(congress: int | None, chamber: str | None) -> None:
    if congress is None or chamber is None:
        raise WarehouseError("Give a congress and a chamber, such as 117 and 'Senate'.")


def _setting(name: str) -> str:
    return f"(select value::boolean from meta.settings where name = '{name}')"


def read_slice(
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
        return connection.execute(query.format(arguments=arguments), values).df()
    except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
        raise WarehouseError(str(error).partition("Error: ")[2]) from None
