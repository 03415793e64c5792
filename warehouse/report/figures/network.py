"""Sinclair et al.'s figure 1, drawn for the newest Senate."""

import igraph
import numpy as np
import pandas as pd
import plotly.graph_objects as go

from udfs.arrays import Matrix
from warehouse.report.reader import Reader
from warehouse.report.style import INK, MUTED, Drawing, canvas, faded, party_colour
from warehouse.report.words import ordinal, percent, plain

# The lowest and highest agreement of each class of tie, with its line's width and opacity.
TIES = [(0.4, 0.6, 0.4, 0.22), (0.6, 0.8, 0.8, 0.16), (0.8, 1.0, 1.2, 0.07)]
# Without a rest length, senators who always agree would be drawn on one spot.
REST_LENGTH = 0.15
NAMED_PER_PARTY = 2


def senate_network(reader: Reader) -> Drawing:
    remedy = "Load the votes of a Senate with contested roll calls."
    ties = reader.require("senate_ties", "member_rankings", remedy)
    senators = reader.read("senate_members")
    ends = np.column_stack(
        [pd.Index(senators.person_id).get_indexer(ties[f"person_id_{end}"]) for end in "ab"]
    )
    points = _spring_layout(len(senators), ends, ties.contested_agreement)
    senators = senators.assign(x=points[:, 0], y=points[:, 1])
    if senators.x[senators.lineage == "Democratic"].mean() > 0:
        points[:, 0] *= -1
        senators["x"] = points[:, 0]

    figure = canvas(560, xaxis_visible=False, yaxis={"visible": False, "scaleanchor": "x"})
    for low, high, width, opacity in TIES:
        chosen = ends[ties.contested_agreement.between(low, high, inclusive="right")]
        gaps = np.full((len(chosen), 1, 2), np.nan)
        x, y = np.concatenate([points[chosen], gaps], axis=1).reshape(-1, 2).astype(np.float32).T
        line = {"width": width, "color": faded(MUTED, opacity)}
        figure.add_scatter(x=x, y=y, mode="lines", line=line, hoverinfo="skip", showlegend=False)
    for party, own in senators.groupby("party_name"):
        figure.add_scatter(
            x=own.x,
            y=own.y,
            name=plain(party),
            mode="markers",
            marker={
                "size": 14 * own.centrality.fillna(1).clip(lower=0.3),
                "color": party_colour(own.lineage.iloc[0]),
                "line": {"color": "white", "width": 1},
                "opacity": 1,
            },
            text=[
                f"<b>{plain(row.name)}</b>, {plain(row.state)}<br>Centrality {row.centrality:.2f}"
                for row in own.itertuples()
            ],
            hoverinfo="text",
        )
    bridges = senators.dropna(subset="bipartisanship").sort_values("bipartisanship", kind="stable")
    _name(figure, bridges.groupby("caucus_party").tail(NAMED_PER_PARTY))
    return Drawing(figure, _takeaway(senators, bridges, len(ties)))


def _spring_layout(size: int, ends: np.ndarray, agreement: pd.Series) -> Matrix:
    """Place the nodes so that distance follows disagreement, with the main divide across."""
    graph = igraph.Graph(size, ends.tolist())
    lengths = (1 + REST_LENGTH - agreement).tolist()
    start = graph.layout_circle().coords
    points = np.array(graph.layout_kamada_kawai(weights=lengths, seed=start).coords)
    points -= points.mean(axis=0)
    return points @ np.linalg.svd(points, full_matrices=False).Vh.T


def _name(figure: go.Figure, senators: pd.DataFrame) -> None:
    """Label the senators on leader lines of different lengths, so that no two labels meet."""
    for number, row in enumerate(senators.sort_values("y").itertuples()):
        offset = number - (len(senators) - 1) / 2
        figure.add_annotation(
            x=row.x,
            y=row.y,
            text=plain(row.name),
            showarrow=True,
            ax=0,
            ay=-np.sign(offset) * 20 - 22 * offset,
            standoff=6,
            font={"size": 12, "color": INK},
            bgcolor="rgba(255, 255, 255, 0.8)",
        )


def _takeaway(senators: pd.DataFrame, bridges: pd.DataFrame, ties: int) -> str:
    senate = f"the {ordinal(senators.congress.iloc[0])} Senate"
    if bridges.empty:
        return f"In {senate}, {len(senators)} regular voters form {ties:,} pairs."
    top = bridges.iloc[-1]
    return (
        f"In {senate}, {top['name']} agreed most with the other party on contested votes: "
        f"{percent(top.bipartisanship)} of the time, against "
        f"{percent(bridges.bipartisanship.median())} for the median senator."
    )
