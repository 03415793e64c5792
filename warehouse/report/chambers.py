"""Every chamber's members, pairs, topics and bills, packed for the page to unpack on demand."""

import zlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from loaders.sql import literal
from warehouse.report import takeaways
from warehouse.report.members import LABELS, NUMBERS, directory, read_members
from warehouse.report.packing import columns, deflate, pack
from warehouse.report.pairs import Pairs, levels
from warehouse.report.reader import NOTHING_LOADED, Reader, query_text
from warehouse.report.style import SHADES, Drawing, canvas, palette
from warehouse.report.words import percent

QUERIES = {
    "members": ["chamber_members", "chamber_pairs"],
    "career": ["careers", "chambers"],
    "ideal-points": ["chamber_members", "chamber_pivots"],
    "heatmap": ["chamber_members", "chamber_pairs"],
    "scores": ["chamber_members"],
    "topics": ["chamber_topics"],
    "bills": ["chamber_bills"],
}
SCORES = ["score", "score_low", "score_high"]
NO_SCALE = "A scale needs more contested votes, or more members."
NO_CAREERS = "Load more terms that have members in common."
NO_TOPICS = "Load a file of topics, with 10 contested roll calls on one of them."


@dataclass(frozen=True)
class ChamberView:
    """The figures' empty frames, why some cannot be filled, and the data to fill the rest."""

    frames: dict[str, Drawing]
    missing: dict[str, str]
    chambers: list[dict[str, Any]]
    people: str = ""
    has_absences: bool = False

    @property
    def queries(self) -> dict[str, list[str]]:
        return {key: list(map(query_text, names)) for key, names in QUERIES.items()}


def chamber_view(reader: Reader) -> ChamberView:
    chambers = reader.read("chambers")
    if chambers.empty:
        return ChamberView({}, dict.fromkeys(QUERIES, NOTHING_LOADED), [])
    # The title opens every takeaway, and so goes along with a saved figure.
    chambers.loc[chambers.is_partial, "title"] += " (in part)"
    members = read_members(reader)
    pivots, topics, bills = (reader.read(f"chamber_{x}") for x in ("pivots", "topics", "bills"))
    places = chambers[["congress", "chamber", "scale_id"]].reset_index(names="place")
    careers = reader.read("careers").merge(places)
    is_ranked = not reader.why("member_rankings", "")

    missing = {}
    if members.score.isna().all():
        missing["ideal-points"] = reader.why("ideology_scores", NO_SCALE)
    scaled = careers[careers.score.notna()].drop_duplicates(["person_id", "place"])
    if not scaled.duplicated(["person_id", "scale_id"]).any():
        missing["career"] = reader.why("ideology_scores", NO_CAREERS)
    if topics.empty:
        missing["topics"] = reader.why("polarization_by_topic", NO_TOPICS)

    tables = [_by_chamber(table) for table in (members, pivots, topics, bills)]
    packed = []
    for row in chambers.itertuples():
        own = (table.get((row.congress, row.chamber), table[None]) for table in tables)
        packed.append(_summary(reader, row) | _contents(reader, row, is_ranked, *own))
    careers = careers[["person_id", "place", "party_name", "is_off_axis", *SCORES]]
    people = pack({"directory": directory(reader), "careers": columns(careers)})
    has_absences = bool(members.missed_votes.notna().any())
    return ChamberView(_frames(is_ranked), missing, packed, people, has_absences)


def _by_chamber(table: pd.DataFrame) -> dict[Hashable, pd.DataFrame]:
    """Split a table by term and chamber. The key None has no rows."""
    return {None: table.iloc[:0], **dict(iter(table.groupby(["congress", "chamber"])))}


def _summary(reader: Reader, row: Any) -> dict[str, Any]:
    """Return what the page knows of a chamber before it is chosen."""
    return {
        "id": f"{row.congress}-{row.chamber}",
        "title": row.title,
        "name": f"{row.title}, {row.years}" if row.years else row.title,
        "x": row.x / reader.legislature.step,
        "when": reader.legislature.when(row.congress),
        "scale": None if pd.isna(row.scale_id) else str(row.scale_id),
        "mean": None if pd.isna(row.common_mean) else row.common_mean,
        "hasNewLine": row.has_new_line,
    }


def _contents(
    reader: Reader,
    row: Any,
    is_ranked: bool,
    members: pd.DataFrame,
    pivots: pd.DataFrame,
    topics: pd.DataFrame,
    bills: pd.DataFrame,
) -> dict[str, Any]:
    choice = (
        f"set variable congress = {row.congress};\nset variable chamber = {literal(row.chamber)};"
    )
    reader.connection.execute(choice)
    # The query puts those in the network first, in the heatmap's order.
    members = members.reset_index(drop=True)
    linked, scored = members[members.community.notna()], members[members.solidarity.notna()]
    pairs = Pairs.among(linked.person_id, reader.read("chamber_pairs"))
    votes_cast = (linked.participation.to_numpy(float) * row.contested_rollcalls).round()
    named = []
    if is_ranked and not scored.empty:
        named = [int(scored.divisiveness.fillna(0).idxmax()), int(scored.solidarity.idxmin())]
    pivots = pivots.assign(seat=pd.Index(members.person_id).get_indexer(pivots.person_id))
    # Raw divisiveness is a small number.
    decimals = NUMBERS if is_ranked else NUMBERS | {"divisiveness": 6}
    numbers = members[list(NUMBERS)].astype(float).round(decimals)
    groups = members.party_name.value_counts().index
    sides = {} if row.is_partial else {"most": 1, "least": -1}
    details = {
        "choice": choice,
        "colours": palette(groups, dict(zip(members.party_name, members.lineage, strict=True))),
        "members": columns(members[LABELS]) | columns(numbers),
        "colleagues": {side: pairs.colleagues(votes_cast, sign) for side, sign in sides.items()},
        "named": named,
        "pivots": [
            {"seat": own.seat, "role": takeaways.ROLES[own.role], "chance": percent(own.chance)}
            for own in pivots.itertuples()
        ],
        "topics": columns(topics[["scheme", "names", "rollcalls", "modularity", "low", "high"]]),
        "bills": columns(
            bills[["day", "bill_number", "subject", "yeas", "yeas_needed", "is_passed"]]
        ),
        "modularity": round(row.max_modularity, 3),
        "isIncomplete": row.is_incomplete,
        "takeaways": {
            "heatmap": takeaways.within_and_between(
                row, linked.community.to_numpy(int), pairs.agreement
            ),
            "scores": takeaways.extremes(row, scored, named),
            "ideal-points": takeaways.middle(row, members, pivots),
        },
    }
    triangle = pairs.agreement[np.tril_indices(len(linked), -1)]
    return {
        "hasTopics": not topics.empty,
        "details": pack(details),
        "pairs": deflate(levels(triangle).tobytes(), zlib.Z_RLE),
    }


def _frames(is_ranked: bool) -> dict[str, Drawing]:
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
    topics = canvas(300, xaxis_title="Modularity")
    career = canvas(380, yaxis_title="Place on the common scale", margin_t=40)
    note = "These scores make no allowance for absences, so nobody is ranked by them."
    return {
        "career": Drawing(career, ""),
        "ideal-points": Drawing(ideal_points, ""),
        "heatmap": Drawing(heatmap, ""),
        "scores": Drawing(scores, "", [] if is_ranked else [note]),
        "topics": Drawing(topics, ""),
    }
