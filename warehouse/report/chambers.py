"""Every chamber's members, pairs and topics, packed for the page to unpack and draw on demand."""

import json
import zlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from loaders.sql import literal
from warehouse.report.answer import NO_VOTES
from warehouse.report.packing import deflate
from warehouse.report.reader import Missing, Reader, query_text
from warehouse.report.style import SHADES, Drawing, canvas, palette
from warehouse.report.words import listed, percent, plural

# The table's columns, with the decimals that each number keeps.
LABELS = ["person_id", "name", "name_order", "party_name", "state", "note"]
NUMBERS = {
    "community": 0,
    "participation": 3,
    "bipartisanship": 3,
    "divisiveness": 3,
    "solidarity": 3,
    "score": 2,
    "score_low": 2,
    "score_high": 2,
}
ROLES = {"median": "median", "filibuster": "filibuster pivot", "veto": "veto pivot"}
NO_SCALE = "A scale needs more contested votes, or more members."
NO_TOPICS = "Load a file of topics, with 10 contested roll calls on one of them."


@dataclass(frozen=True)
class ChamberView:
    """The figures' empty frames or the reason for none, their queries, and each chamber's data."""

    frames: dict[str, Drawing | str]
    queries: dict[str, list[str]]
    chambers: list[dict[str, Any]]


def chamber_view(reader: Reader) -> ChamberView:
    chambers = reader.read("chambers")
    if chambers.empty:
        raise Missing(NO_VOTES)
    # The title opens every takeaway, and so goes along with a saved figure.
    chambers.loc[chambers.is_partial, "title"] += " (loaded in part)"
    members, pivots, topics = (reader.read(f"chamber_{x}") for x in ("members", "pivots", "topics"))
    unranked = reader.why("member_rankings", "")
    frames = _frames(unranked)
    if members.score.isna().all():
        frames["ideal-points"] = reader.why("ideology_scores", NO_SCALE)
    if topics.empty:
        frames["topics"] = reader.why("polarization_by_topic", NO_TOPICS)
    members["rounded"] = members.divisiveness.round(6 if unranked else NUMBERS["divisiveness"])
    tables = [_by_chamber(table) for table in (members, pivots, topics)]
    packed = []
    for row in chambers.itertuples():
        own = (table.get((row.congress, row.chamber), table[None]) for table in tables)
        packed.append(_pack(reader, row, not unranked, *own))
    names = {
        "members": ["members"],
        "ideal-points": ["members", "pivots"],
        "heatmap": ["members", "pairs"],
        "scores": ["members"],
        "topics": ["topics"],
    }
    queries = {key: [query_text(f"chamber_{name}") for name in own] for key, own in names.items()}
    return ChamberView(frames, queries, packed)


def _by_chamber(table: pd.DataFrame) -> dict[Hashable, pd.DataFrame]:
    """Split a table by term and chamber. The key None has no rows."""
    return {None: table.iloc[:0], **dict(iter(table.groupby(["congress", "chamber"])))}


def _pack(
    reader: Reader,
    row: Any,
    is_ranked: bool,
    members: pd.DataFrame,
    pivots: pd.DataFrame,
    topics: pd.DataFrame,
) -> dict[str, Any]:
    choice = (
        f"set variable congress = {row.congress};\nset variable chamber = {literal(row.chamber)};"
    )
    reader.connection.execute(choice)
    members = members.reset_index(drop=True)
    # The query puts those in the network first, in the heatmap's order.
    linked, pairs = members[members.community.notna()], reader.read("chamber_pairs")
    one, other = map(pd.Index(linked.icpsr).get_indexer, (pairs.icpsr_a, pairs.icpsr_b))
    # Someone outside the network has the index -1, which is the spare row or column.
    matrix = np.full((len(linked) + 1, len(linked) + 1), np.nan)
    matrix[one, other] = matrix[other, one] = pairs.agreement
    first, second = np.tril_indices(len(linked), -1)
    agreement, community = matrix[first, second], linked.community.to_numpy()
    scored = members[members.solidarity.notna()]
    named = []
    if is_ranked and not scored.empty:
        named = [int(scored.divisiveness.fillna(0).idxmax()), int(scored.solidarity.idxmin())]
    seats = {icpsr: seat for seat, icpsr in enumerate(members.icpsr)}
    roles = [
        {"seat": seats[pivot.icpsr], "role": ROLES[pivot.role], "chance": percent(pivot.chance)}
        for pivot in pivots.itertuples()
    ]
    numbers = members[list(NUMBERS)].astype(float).round(NUMBERS)
    numbers["divisiveness"] = members.rounded
    groups = members.party_name.value_counts().index
    is_within = community[first] == community[second]
    details = {
        "choice": choice,
        "colours": palette(groups, dict(zip(members.party_name, members.lineage, strict=True))),
        "members": _columns(members[LABELS]) | _columns(numbers),
        "named": named,
        "pivots": roles,
        "topics": _columns(topics[["scheme", "topic", "rollcalls", "modularity", "low", "high"]]),
        "modularity": round(row.max_modularity, 3),
        "takeaways": {
            "heatmap": _within_and_between(row, community.max(), agreement, is_within),
            "scores": _extremes(row, scored, named),
            "ideal-points": _middle(row, members, roles),
        },
    }
    years = reader.legislature.years(row.congress)
    return {
        "id": f"{row.congress}-{row.chamber}",
        "title": row.title,
        "hasTopics": not topics.empty,
        "name": f"{row.title}, {years}" if years else row.title,
        "details": deflate(json.dumps(details, separators=(",", ":")).encode()),
        "pairs": deflate(levels(agreement).tobytes(), zlib.Z_RLE),
    }


def levels(agreement: np.ndarray) -> np.ndarray:
    """Give each pair one byte: 0 for no shared vote, or else its whole percentage plus one.

    102 and 103 stand for what would wrongly round to 0% and to 100%.

    >>> levels(np.array([np.nan, 0, 1 / 357, 0.5, 356 / 357, 1])).tolist()
    [0, 1, 102, 51, 103, 101]
    """
    whole = np.round(100 * agreement)
    is_nearly = [(whole == 0) & (agreement > 0), (whole == 100) & (agreement < 1)]
    return np.select(is_nearly, [102, 103], np.nan_to_num(whole + 1)).astype(np.uint8)


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    values = table.to_numpy(dtype=object, copy=True)
    values[pd.isna(values)] = None
    return dict(zip(table.columns, values.T.tolist(), strict=True))


def _within_and_between(row: Any, communities: int, agreement: Any, is_within: Any) -> str:
    means = [
        f"{percent(np.nanmean(agreement[chosen]))} {place}"
        for chosen, place in (
            (is_within, "of the time within a community"),
            (~is_within, "between communities"),
        )
        if np.isfinite(agreement[chosen]).any()
    ]
    text = f"The {row.title} forms {plural(communities, 'community', 'communities')}"
    return f"{text}: the average pair agrees {listed(means)}." if means else f"{text}."


def _extremes(row: Any, scored: pd.DataFrame, named: list[int]) -> str:
    if scored.empty:
        reason = "only part of its votes is loaded"
        if row.is_comparable:
            reason = "that needs regular voters in two communities"
        return f"Nobody in the {row.title} has these scores: {reason}."
    voters = f"the {plural(len(scored), 'regular voter')} of the {row.title}"
    if not named:
        return f"The median solidarity of {voters} is {scored.solidarity.median():.2f}."
    first, last = scored["name"][named]
    return f"Of {voters}, {first} is the most divisive, and {last} has the least solidarity."


def _middle(row: Any, members: pd.DataFrame, roles: list[dict[str, Any]]) -> str:
    scaled = members.score.notna().sum()
    if not scaled:
        return f"Nobody in the {row.title} has an ideal point. {NO_SCALE}"
    holders = listed(
        f"the likeliest {role['role']} is {members['name'][role['seat']]} ({role['chance']} chance)"
        for role in roles
    )
    return f"The {row.title} has {plural(scaled, 'member')} on the scale" + (
        f": {holders}." if holders else "."
    )


def _frames(unranked: str) -> dict[str, Drawing | str]:
    hidden = {"visible": False, "constrain": "domain"}
    colorbar = {
        "title": {"text": "Agreement", "side": "top", "font": {"size": 12}},
        "ticksuffix": "%",
        "orientation": "h",
        "y": 0,
        "yanchor": "top",
        "thickness": 10,
        "len": 240,
        "lenmode": "pixels",
        "outlinewidth": 0,
    }
    heatmap = canvas(
        880,
        xaxis=hidden,
        yaxis={**hidden, "autorange": "reversed", "scaleanchor": "x"},
        margin={"l": 24, "r": 4, "b": 70, "t": 40},
        coloraxis={"colorscale": SHADES, "cmin": 0, "cmax": 100, "colorbar": colorbar},
    )
    scores = canvas(520, xaxis_title="Divisiveness", yaxis_title="Solidarity", margin_t=40)
    ideal_points = canvas(
        620,
        xaxis_title="Ideal point, with its 95% interval",
        yaxis={"title": "Members, in order", "autorange": "reversed", "showgrid": False},
        margin_t=40,
    )
    topics = canvas(300, xaxis_title="Modularity, with its 95% interval")
    note = f"These are raw scores, so nobody is ranked. {unranked}"
    return {
        "ideal-points": Drawing(ideal_points, ""),
        "heatmap": Drawing(heatmap, ""),
        "scores": Drawing(scores, "", [note] if unranked else []),
        "topics": Drawing(topics, ""),
    }
