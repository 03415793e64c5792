"""Every chamber's members and pairs, packed for the page to unpack and draw on demand."""

import json
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from udfs.networks.pairs import pair_matrix
from warehouse.report.answer import NO_VOTES
from warehouse.report.packing import deflate
from warehouse.report.reader import Missing, Reader, query_text
from warehouse.report.style import GREY, INK, MUTED, SHADES, canvas, party_colour
from warehouse.report.words import chamber_name, listed, plural

SPARE_COLOURS = [GREY, INK, "#8a6d3b", "#7b5ea7", MUTED]


@dataclass(frozen=True)
class ChamberView:
    """Two figures' empty frames and queries, and each chamber's data for them."""

    frames: dict[str, Any]
    queries: dict[str, list[str]]
    chambers: list[dict[str, Any]]
    notes: list[str]


def chamber_view(reader: Reader) -> ChamberView:
    chambers = reader.read("chambers")
    if chambers.empty:
        raise Missing(NO_VOTES)
    unranked = reader.why("member_rankings", "")
    scores = "chamber_scores" if unranked else "chamber_rankings"
    names = {"heatmap": ["chamber_members", "chamber_pairs"], "scores": [scores]}
    note = f"These are the papers' raw scores, so nobody is ranked. Rankings: {unranked}"
    return ChamberView(
        frames=_frames(),
        queries={key: [query_text(name) for name in own] for key, own in names.items()},
        chambers=[_pack(reader, row, scores) for row in chambers.itertuples()],
        notes=[note] if unranked else [],
    )


def _pack(reader: Reader, row: Any, scores_query: str) -> dict[str, Any]:
    choice = f"set variable congress = {row.congress};\nset variable chamber = '{row.chamber}';"
    reader.connection.execute(choice)
    members, pairs = reader.read("chamber_members"), reader.read("chamber_pairs")
    scores = reader.read(scores_query)
    # One byte a pair: its percentage plus one, which leaves 0 for a pair with no shared vote.
    matrix = pair_matrix(members.icpsr, pairs.icpsr_a, pairs.icpsr_b, pairs.percent + 1)
    order = members.icpsr.to_numpy().argsort().argsort()
    first, second = np.tril_indices(len(members), -1)
    levels = matrix[order[first], order[second]].astype(np.uint8)
    community = members.community.to_numpy()
    is_ranked = scores_query == "chamber_rankings" and not scores.empty
    named = [0, int(scores.solidarity.idxmin())] if is_ranked else []
    details = {
        "choice": choice,
        "colours": _colours(members),
        "heatmap": {
            "members": members[["name", "state", "party_name", "community"]].to_dict("list"),
            "takeaway": _within_and_between(
                row, community.max(), levels, community[first] == community[second]
            ),
        },
        "scores": {
            "members": scores.to_dict("list"),
            "named": named,
            "takeaway": _extremes(row, scores, named),
        },
    }
    return {
        "name": f"{chamber_name(row)} ({row.start_year}–{row.start_year + 2})",
        "details": deflate(json.dumps(details, separators=(",", ":")).encode()),
        "pairs": deflate(levels.tobytes(), zlib.Z_RLE),
    }


def _colours(members: pd.DataFrame) -> dict[str, str]:
    """Colour the parties by lineage, giving a spare colour to those that would share one."""
    lineages = dict(zip(members.party_name, members.lineage, strict=True))
    colours: dict[str, str] = {}
    for party in members.party_name.value_counts().index:
        choices = [party_colour(lineages[party]), *SPARE_COLOURS]
        colours[party] = next((own for own in choices if own not in colours.values()), GREY)
    return colours


def _within_and_between(row: Any, communities: int, levels: Any, is_within: Any) -> str:
    means = [
        f"{levels[chosen].mean() - 1:.0f}% {place}"
        for chosen, place in (
            ((levels > 0) & is_within, "of the time within a community"),
            ((levels > 0) & ~is_within, "between communities"),
        )
        if chosen.any()
    ]
    text = f"The {chamber_name(row)} forms {plural(communities, 'community', 'communities')}"
    return f"{text}: the average pair agrees {listed(means)}." if means else f"{text}."


def _extremes(row: Any, scores: pd.DataFrame, named: list[int]) -> str:
    chamber = f"the {chamber_name(row)}"
    if scores.empty:
        return (
            f"Nobody in {chamber} has a solidarity: that needs regular voters in two communities."
        )
    voters = f"{chamber}'s {plural(len(scores), 'regular voter')}"
    if not named:
        return f"The median solidarity of {voters} is {scores.solidarity.median():.2f}."
    first, last = scores["name"][named]
    return f"Of {voters}, {first} is the most divisive and {last} the least solidary."


def _frames() -> dict[str, Any]:
    hidden = {"visible": False}
    heatmap = canvas(
        760,
        xaxis={**hidden, "constrain": "domain"},
        yaxis={**hidden, "autorange": "reversed", "scaleanchor": "x", "constrain": "domain"},
        margin={"b": 20, "t": 40},
        coloraxis={
            "colorscale": SHADES,
            "cmin": 0,
            "cmax": 100,
            "colorbar": {
                "title": {"text": "Agreement", "side": "right", "font": {"size": 13}},
                "ticksuffix": "%",
                "thickness": 12,
                "len": 0.5,
                "outlinewidth": 0,
            },
        },
    )
    scores = canvas(520, xaxis_title="Divisiveness", yaxis_title="Solidarity", margin_t=40)
    return {"heatmap": heatmap, "scores": scores}
