"""Waugh et al.'s figures 4 and 5: divisiveness, solidarity and re-election in the House."""

from typing import Any

import numpy as np
import pandas as pd

from warehouse.report.reader import Reader
from warehouse.report.style import SHADES, Drawing, panels
from warehouse.report.words import percent

NO_SAMPLE = "Load more successive Houses, from the 56th on."
OUTCOMES = {"won": "won if they ran", "returned": "returned"}
MEASURES = {
    "divisiveness": "Divisiveness",
    "solidarity": "Solidarity",
    "interaction": "Divisiveness × solidarity",
    "max_modularity": "Modularity",
}
PAIRS = [
    ("divisiveness", "solidarity"),
    ("divisiveness", "interaction"),
    ("solidarity", "interaction"),
]


def surfaces(reader: Reader) -> Drawing:
    rows = reader.require("reelection_surfaces", "studies.reelection_surfaces", NO_SAMPLE)
    outcomes = [outcome for outcome in OUTCOMES if outcome in set(rows.outcome)]
    cells = [(outcome, panel) for outcome in outcomes for panel in "ABC"]
    titles = [
        f"{panel}. " + ("Modularity" if panel == "B" else f"Share who {OUTCOMES[outcome]}")
        for outcome, panel in cells
    ]
    figure = panels(titles, 3, 300, horizontal_spacing=0.14)
    widest = rows.divisiveness[rows.smoothed.notna()].max()
    for (outcome, panel), x_axis, y_axis in zip(
        cells, figure.select_xaxes(), figure.select_yaxes(), strict=True
    ):
        vertical = "max_modularity" if panel == "A" else "solidarity"
        own = rows[(rows.outcome == outcome) & (rows.panel == panel)]
        grid = own.pivot(index=vertical, columns="divisiveness", values="smoothed")
        digits = ".2f" if panel == "B" else ".0%"
        figure.add_heatmap(
            x=grid.columns,
            y=grid.index,
            z=grid.to_numpy(),
            xaxis=y_axis.anchor,
            yaxis=x_axis.anchor,
            colorscale=SHADES,
            hoverongaps=False,
            hovertemplate=f"<b>%{{z:{digits.replace('0', '1')}}}</b><br>Divisiveness %{{x:.2f}}<br>"
            f"{MEASURES[vertical]} %{{y:.2f}}<extra></extra>",
            colorbar={
                "x": x_axis.domain[1],
                "y": sum(y_axis.domain) / 2,
                "len": y_axis.domain[1] - y_axis.domain[0],
                "thickness": 9,
                "xpad": 4,
                "outlinewidth": 0,
                "tickformat": digits,
                "tickfont": {"size": 11},
            },
        )
        x_axis.update(title=MEASURES["divisiveness"], showgrid=False, range=[0, widest + 0.025])
        y_axis.update(title=MEASURES[vertical], showgrid=False)
    notes = [] if "won" in outcomes else ["The data does not say who ran and lost."]
    rates = reader.read("reelection_contrast").dropna(subset=["most_divisive", "others"])
    shares = "; ".join(map(_contrast, rates.itertuples()))
    credit = "; election returns from King, Jacobson or MIT" * ("won" in outcomes)
    takeaway = f"Of the most divisive tenth of members, {shares}."
    return Drawing(figure, takeaway, notes, more_credit=credit)


def _contrast(row: Any) -> str:
    """Absentees fill the top tenth, so a saved figure must not carry its rate alone."""
    text = f"{percent(row.most_divisive)} {OUTCOMES[row.outcome]}"
    text += f", against {percent(row.others)} of the rest"
    if pd.isna(row.regular_most_divisive) or pd.isna(row.regular_others):
        return text
    regulars = f"{percent(row.regular_most_divisive)} against {percent(row.regular_others)}"
    return f"{text} ({regulars} among regular voters)"


def scatters(reader: Reader) -> Drawing:
    [fit] = reader.require(
        "score_correlations", "studies.reelection_sample", NO_SAMPLE
    ).itertuples()
    rows = reader.read("score_scatter")
    correlations = [getattr(fit, f"{x}_{y}") for x, y in PAIRS]
    titles = [f"{panel}. r = {r:.2f}" for panel, r in zip("ABC", correlations, strict=True)]
    figure = panels(titles, 3, 300, horizontal_spacing=0.08)
    for panel, (x, y) in enumerate(PAIRS, start=1):
        grid = rows.pivot_table(index=y, columns=x, values="members", aggfunc="sum")
        steps = [np.arange(axis.min(), axis.max() + 1) for axis in (grid.index, grid.columns)]
        grid = grid.reindex(index=steps[0], columns=steps[1])
        figure.add_heatmap(
            x=grid.columns / 100,
            y=grid.index / 100,
            z=np.log10(grid.to_numpy(np.float32, na_value=np.nan)),
            coloraxis="coloraxis",
            customdata=grid.fillna(0).to_numpy(np.uint16),
            hoverongaps=False,
            hovertemplate=f"<b>Members: %{{customdata:,}}</b><br>{MEASURES[x]} %{{x:.2f}}<br>"
            f"{MEASURES[y]} %{{y:.2f}}<extra></extra>",
            row=1,
            col=panel,
        )
        figure.update_xaxes(title=MEASURES[x], col=panel).update_yaxes(title=MEASURES[y], col=panel)
    ticks = {"tickvals": [0, 1, 2, 3], "ticktext": ["1", "10", "100", "1,000"]}
    colorbar = {"title": "Members", "thickness": 9, "outlinewidth": 0, **ticks}
    figure.update_layout(coloraxis={"colorscale": SHADES[2:], "colorbar": colorbar})
    return Drawing(
        figure,
        f"Over {fit.observations:,} House terms, divisiveness and solidarity correlate at "
        f"{correlations[0]:.2f}, and with their product at {correlations[1]:.2f} and "
        f"{correlations[2]:.2f}.",
    )
