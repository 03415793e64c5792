"""Series over a legislature's terms, a panel per chamber."""

from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from warehouse.report.legislature import Legislature
from warehouse.report.reader import Missing
from warehouse.report.style import INK, faded, panels
from warehouse.report.words import plain

FEW_TERMS = 10


def too_few_terms(body: Legislature) -> str:
    return f"Load two successive {body.nouns} of a chamber."


def timeline(
    body: Legislature, rows: pd.DataFrame, measure: str, height: int = 270, name_terms: bool = False
) -> go.Figure:
    """Return empty panels over the terms of `rows`, in the order of `by_chamber`."""
    terms = sorted(rows.congress.unique(), reverse=True)
    if len(terms) < 2:
        raise Missing(too_few_terms(body))
    figure = panels(sorted(rows.chamber.unique()), height=height)
    ticks: dict[str, Any] = {"tickformat": "d"}
    if name_terms or not body.is_congress or terms[0] - terms[-1] < FEW_TERMS:
        # The page keeps as many of these as fit.
        ticks = {
            "tickvals": [body.terms[term].x for term in terms],
            "ticktext": [plain(body.when(term)) for term in terms],
        }
    ends = [rows.x.min() - body.step / 2, rows.x.max() + body.step / 2]
    figure.update_xaxes(range=ends, showgrid=False, ticks="outside", **ticks)
    is_dated = all(body.terms[term].start_year for term in terms)
    title = f"Year in which the {body.noun} began" if is_dated else body.noun.capitalize()
    figure.update_xaxes(title=title, row=rows.chamber.nunique())
    return figure.update_yaxes(title=measure)


def by_chamber(rows: pd.DataFrame) -> Iterator[tuple[int, str, pd.DataFrame]]:
    """Yield each chamber's panel number, name and rows."""
    for panel, (chamber, own) in enumerate(rows.groupby("chamber"), start=1):
        yield panel, str(chamber), own


def runs(rows: pd.DataFrame) -> list[pd.DataFrame]:
    """Split at missing terms and at a new `score_vintage`, so that no line crosses them."""
    is_break = rows.turn.diff() != 1
    if "score_vintage" in rows:
        is_break |= rows.score_vintage.astype(float).diff() > 0
    return [run for _, run in rows.groupby(is_break.cumsum())]


def add_series(
    figure: go.Figure,
    panel: int,
    rows: pd.DataFrame,
    column: str,
    name: str,
    values: Iterable[str],
    **line: Any,
) -> None:
    """Draw a column. `values` has the text that a hover gives for each of the rows."""
    for run in runs(rows.assign(hover=list(values)).dropna(subset=column)):
        figure.add_scatter(
            x=run.x,
            y=run[column],
            name=name,
            mode="lines" if len(run) > 10 else "lines+markers",
            line=line,
            hoverinfo="text",
            text=[
                f"<b>{plain(row.title)}</b> {row.years}<br>{name}: {row.hover}"
                for row in run.itertuples()
            ],
            row=panel,
            col=1,
        )


def add_callout(
    figure: go.Figure, panel: int, row: Any, column: str, text: str, colour: str = INK
) -> None:
    """Mark one term, with a label to its right. A narrow page moves the label inside."""
    x, y, place = row.x, row[column], {"row": panel, "col": 1}
    marker = {"size": 8, "color": "white", "line": {"width": 2, "color": colour}}
    figure.add_scatter(x=[x], y=[y], marker=marker, cliponaxis=False, hoverinfo="skip", **place)
    label = {"name": "callout", "xanchor": "left", "xshift": 6, "align": "left", "font_size": 12}
    figure.add_annotation(x=x, y=y, text=text, bgcolor=faded("#ffffff", 0.7), **label, **place)
    figure.update_layout(margin_r=100)
