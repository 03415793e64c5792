"""Series over Congresses, a panel per chamber."""

from collections.abc import Iterator
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from warehouse.report.style import INK, panels
from warehouse.report.words import chamber_name


def timeline(rows: pd.DataFrame, measure: str, height: int = 270) -> go.Figure:
    """Return empty panels over the years of `rows`, in the order of `by_chamber`."""
    figure = panels(sorted(rows.chamber.unique()), height=height)
    first, last = int(rows.start_year.min()), int(rows.start_year.max())
    step = 20 if last - first > 120 else 10 if last - first > 30 else 2
    figure.update_xaxes(
        range=[first - 2, last + 2], tick0=first if step == 2 else 0, dtick=step, showgrid=False
    )
    figure.update_xaxes(ticks="outside", tickformat="d")
    figure.update_xaxes(title="Year in which the Congress began", row=rows.chamber.nunique())
    return figure.update_yaxes(title=measure)


def by_chamber(rows: pd.DataFrame) -> Iterator[tuple[int, str, pd.DataFrame]]:
    """Yield each chamber's panel number, name and rows."""
    for panel, (chamber, own) in enumerate(rows.groupby("chamber"), start=1):
        yield panel, str(chamber), own


def runs(rows: pd.DataFrame) -> list[pd.DataFrame]:
    """Split at missing Congresses and at a new `score_vintage`, so that no line crosses them."""
    is_break = rows.congress.diff() != 1
    if "score_vintage" in rows:
        is_break |= rows.score_vintage.astype(float).diff() > 0
    return [run for _, run in rows.groupby(is_break.cumsum())]


def add_series(
    figure: go.Figure,
    panel: int,
    rows: pd.DataFrame,
    column: str,
    name: str,
    digits: str = ".3f",
    **line: Any,
) -> None:
    for run in runs(rows.dropna(subset=column)):
        figure.add_scatter(
            x=run.start_year,
            y=run[column],
            name=name,
            mode="lines" if len(run) > 10 else "lines+markers",
            line=line,
            hoverinfo="text",
            text=[
                f"<b>{chamber_name(row)}</b>, {row.start_year}<br>{name}: {value:{digits}}"
                for row, value in zip(run.itertuples(), run[column], strict=True)
            ],
            row=panel,
            col=1,
        )


def add_callout(
    figure: go.Figure, panel: int, row: Any, column: str, text: str, colour: str = INK
) -> None:
    """Mark one Congress, with a label to its right."""
    x, y, place = row.start_year, row[column], {"row": panel, "col": 1}
    marker = {"size": 8, "color": "white", "line": {"width": 2, "color": colour}}
    figure.add_scatter(x=[x], y=[y], marker=marker, hoverinfo="skip", **place)
    figure.add_annotation(
        x=x, y=y, text=text, xanchor="left", xshift=6, align="left", font_size=12, **place
    )
    figure.update_layout(margin_r=100)
