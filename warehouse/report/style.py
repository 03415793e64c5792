"""The colours and layout that all figures share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import plotly.graph_objects as go
from plotly.colors import hex_to_rgb
from plotly.subplots import make_subplots

from warehouse.report.words import plain

INK, MUTED, RULE = "#22303c", "#66727d", "#e6e9ec"
# From the colour-blind-safe palettes of Okabe and Ito, and of Tol. Blue and red are the parties'.
BLUE, RED, GREEN, GOLD, PINK, GREY = (
    "#0072b2",
    "#cc3311",
    "#009e73",
    "#e69f00",
    "#cc79a7",
    "#8c959d",
)
LINEAGE_COLOURS = {
    "Democratic": BLUE,
    "Republican": RED,
    "Whig": GOLD,
    "Federalist": PINK,
    "Democratic-Republican": GREEN,
}
# Parties have no lineage below standard depth, or outside Congress.
PARTY_COLOURS = {"Democrat": BLUE, "Independent": GREY, "Other": GREY, **LINEAGE_COLOURS}
SPARE_COLOURS = [GOLD, GREEN, "#7b5ea7", PINK, "#56b4e9", "#8a6d3b", "#882255", "#999933", INK]
SHADES = ["#fbf7e8", "#c9e2c0", "#6db5a3", "#2d7286", "#1c2b52"]

_AXIS = {
    "gridcolor": RULE,
    "zeroline": False,
    "automargin": True,
    "tickfont": {"color": MUTED, "size": 12},
    "title": {"font": {"color": MUTED, "size": 13}, "standoff": 8},
}
TEMPLATE = go.layout.Template(
    layout={
        "font": {"family": "Helvetica, Arial, sans-serif", "size": 13, "color": INK},
        "margin": {"l": 60, "r": 20, "t": 64, "b": 50},
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "white", "font": {"color": INK}, "align": "left"},
        "legend": {"orientation": "h", "font": {"size": 12}, "x": 0, "y": 1, "yanchor": "bottom"},
        "barmode": "overlay",
        "xaxis": _AXIS,
        "yaxis": _AXIS,
        "annotationdefaults": {"showarrow": False, "arrowcolor": MUTED, "arrowwidth": 1},
    }
)


@dataclass(frozen=True)
class Drawing:
    figure: go.Figure
    takeaway: str
    notes: list[str] = field(default_factory=list)
    table: pd.DataFrame | None = None
    more_credit: str = ""
    # Stretches of the x axis that the reader chooses among, and the one shown at first.
    periods: list[tuple[str, list[float]]] = field(default_factory=list)
    period: int = 0


def canvas(height: int, **layout: Any) -> go.Figure:
    return go.Figure(layout={"template": TEMPLATE, "height": height, **layout})


def panels(titles: Sequence[str], columns: int = 1, height: int = 270, **grid: Any) -> go.Figure:
    """Return a grid of panels, each `height` pixels tall and titled at its top left."""
    rows = -(-len(titles) // columns)
    total = rows * height + 110
    gap = (85 if columns > 1 else 60) / (total - 110)
    figure = make_subplots(
        rows,
        columns,
        subplot_titles=[f"<b>{plain(title)}</b>" for title in titles],
        vertical_spacing=gap if rows > 1 else 0,
        figure=canvas(total, legend_y=1 + 28 / (total - 110)),
        **grid,
    )
    for title, axis in zip(figure.layout.annotations, figure.select_xaxes(), strict=False):
        title.update(name="panel", x=axis.domain[0], xanchor="left", font_size=14, yshift=2)
    return figure


def one_legend(figure: go.Figure) -> go.Figure:
    """List each named series once, however many panels and pieces it has."""
    seen = {None}
    for trace in figure.data:
        trace.update(showlegend=trace.name not in seen, legendgroup=trace.name)
        seen.add(trace.name)
    return figure


def faded(colour: str, opacity: float) -> str:
    return "rgba({}, {}, {}, {:.2f})".format(*hex_to_rgb(colour), opacity)


def party_colour(lineage: object) -> str:
    return LINEAGE_COLOURS.get(str(lineage), GREY)


def palette(groups: Iterable[str], lineages: Mapping[str, object] = {}) -> dict[str, str]:
    """Colour groups, given largest first. Each has its party's colour if free, or a spare one."""
    own = {
        name: PARTY_COLOURS.get(str(lineages.get(name)), PARTY_COLOURS.get(name)) for name in groups
    }
    spare = (colour for colour in SPARE_COLOURS if colour not in own.values())
    colours: dict[str, str] = {}
    for name, colour in own.items():
        colours[name] = colour if colour and colour not in colours.values() else next(spare, GREY)
    return colours


def band(
    x: pd.Series, low: pd.Series, high: pd.Series, colour: str, name: str | None = None
) -> go.Scatter:
    return go.Scatter(
        x=[*x, *x[::-1]],
        y=[*low, *high[::-1]],
        name=name,
        mode="none",
        fill="toself",
        fillcolor=faded(colour, 0.18),
        hoverinfo="skip",
    )
