"""Sinclair et al.'s figures 2 to 6: agreement within and between the parties."""

from typing import Any

import pandas as pd
import plotly.graph_objects as go

from warehouse.report.reader import Reader
from warehouse.report.style import GOLD, INK, Drawing, faded, one_legend, panels, party_colour
from warehouse.report.timelines import add_series, by_chamber, timeline
from warehouse.report.words import SIGNIFICANCE, listed, p_value, percent, plain

NO_PAIRS = "Load a chamber with two parties, from the 90th Congress on."
PAIR_TYPES = {"same_party": "Same party", "cross_party": "Opposite parties"}


def over_time(reader: Reader) -> Drawing:
    rows, fits = _read(reader)
    figure, clauses = timeline(reader.legislature, rows, "Mean agreement", height=230), []
    for panel, chamber, own in by_chamber(rows):
        for column, model, colour in (
            ("same_party", "h1_1_same_party", INK),
            ("cross_party", "h1_2_cross_party", GOLD),
        ):
            shares = (percent(share, 1) for share in own[column])
            add_series(figure, panel, own, column, PAIR_TYPES[column], shares, color=colour)
            if fit := fits.get((chamber, model)):
                _add_fit(figure, fit, own.x, own.congress, row=panel, col=1)
        gaps = 100 * (own.same_party - own.cross_party)
        earlier = f", against {gaps.iloc[0]:.0f} in {own.x.iloc[0]}" * (len(own) > 1)
        clauses.append(f"{gaps.iloc[-1]:.0f} points in the {own.title.iloc[-1]}{earlier}")
    figure.update_yaxes(tickformat=".0%", range=[0, 1])
    lead = "Agreement within parties exceeds that between them by "
    return Drawing(one_legend(figure), lead + "; ".join(clauses) + ".")


def by_majority_size(reader: Reader, column: str, model: str, pairs: str) -> Drawing:
    rows, fits = _read(reader)
    chambers = sorted(rows.chamber.unique())
    figure = panels(chambers, len(chambers), 300, shared_yaxes=True)
    for panel, chamber, own in by_chamber(rows):
        for party, held in own.groupby("majority"):
            figure.add_scatter(
                x=held.seat_advantage,
                y=held[column],
                name=f"{plain(party)} majority",
                mode="markers",
                marker={
                    "size": 6 + 12 * _recency(held.congress, rows),
                    "color": party_colour(party),
                    "line": {"color": "white", "width": 1},
                    "opacity": 0.8,
                },
                text=held.title,
                hovertemplate="<b>%{text}</b><br>Agreement %{y:.1%}<extra></extra>",
                row=1,
                col=panel,
            )
        if fit := fits.get((chamber, model)):
            _add_fit(figure, fit, own.seat_advantage, own.seat_advantage, row=1, col=panel)
    figure.update_xaxes(title="Majority's share of seats above half", tickformat=".0%")
    figure.update_yaxes(tickformat=".0%").update_yaxes(title=f"Agreement of {pairs}", col=1)
    figure.update_xaxes(range=_padded(rows.seat_advantage, 0.01))
    figure.update_yaxes(range=_padded(rows[column], 0.03))
    alone = [fit for key, fit in fits.items() if key[1] == model]
    with_trend = [fit for key, fit in fits.items() if key[1] == f"{model}_with_trend"]
    if not alone:
        return Drawing(one_legend(figure), "There are too few Congresses to fit a line.")
    takeaway = f"Ten points more of the seats go with {_effects(alone)}"
    if not with_trend:
        return Drawing(one_legend(figure), f"{takeaway}.")
    clear = listed(f"the {fit.chamber}" for fit in with_trend if fit.p_value < SIGNIFICANCE)
    rest = f"there is a clear effect in {clear}" if clear else "there is no clear effect"
    note = f"With the trend: {_effects(with_trend)}."
    return Drawing(one_legend(figure), f"{takeaway}; allowing for a time trend, {rest}.", [note])


def densities(reader: Reader) -> Drawing:
    rows = reader.require("agreement_densities", "agreement_distributions", NO_PAIRS)
    figure, clauses = panels(sorted(rows.chamber.unique()), height=250), []
    for panel, _, own in by_chamber(rows):
        # Newest first, so that the legend shows the darkest lines.
        for _, curve in reversed(list(own.groupby(["congress", "pair_type"]))):
            row = curve.iloc[0]
            figure.add_scatter(
                x=curve.agreement,
                y=curve.density,
                name=f"{PAIR_TYPES[row.pair_type]}, {plain(row.majority)} majority",
                mode="lines",
                line={
                    "color": faded(
                        party_colour(row.majority), 0.15 + 0.85 * _recency(row.congress, rows) ** 2
                    ),
                    "dash": "solid" if row.pair_type == "same_party" else "dot",
                    "width": 1.4,
                    "shape": "spline",
                    "smoothing": 0.7,
                },
                hovertemplate=f"<b>{row.title}</b><br>{PAIR_TYPES[row.pair_type]}<br>"
                "Density %{y:.2f} at %{x:.0%} agreement<extra></extra>",
                row=panel,
                col=1,
            )
        shared = own.pivot_table("share", ["congress", "agreement"], "pair_type", fill_value=0)
        overlap = shared.reindex(columns=list(PAIR_TYPES), fill_value=0).min(axis=1)
        overlap = overlap.groupby("congress").sum()
        earlier = f", against {percent(overlap.iloc[0])} in the {own.title.iloc[0]}"
        now = f"{percent(overlap.iloc[-1])} in the {own.title.iloc[-1]}"
        clauses.append(now + earlier * (len(overlap) > 1))
    figure.update_xaxes(tickformat=".0%", range=[0, 1]).update_yaxes(title="Density")
    figure.update_xaxes(title="Agreement of a pair", row=rows.chamber.nunique())
    lead = "Same-party and opposite-party pairs overlap by "
    return Drawing(one_legend(figure), lead + "; ".join(clauses) + ".")


def _read(reader: Reader) -> tuple[pd.DataFrame, dict[tuple[str, str], Any]]:
    rows = reader.require("party_agreement", "party_agreement", NO_PAIRS)
    return rows, {(fit.chamber, fit.model): fit for fit in reader.read("party_fits").itertuples()}


def _recency(congress: Any, rows: pd.DataFrame) -> Any:
    """Return 1 for the newest Congress of `rows`, down to 0 for the oldest."""
    return 1 - (rows.congress.max() - congress) / max(rows.congress.max() - rows.congress.min(), 1)


def _padded(values: pd.Series, margin: float) -> list[float]:
    """Plotly's own range around a single point is a whole unit on each side."""
    return [values.min() - margin, values.max() + margin]


def _add_fit(figure: go.Figure, fit: Any, x: pd.Series, term: pd.Series, **place: int) -> None:
    figure.add_scatter(
        x=[x.min(), x.max()],
        y=[fit.intercept + fit.slope * end for end in (term.min(), term.max())],
        name="Least squares",
        mode="lines",
        line={"color": faded(INK, 0.6), "width": 1.2, "dash": "dash"},
        hoverinfo="skip",
        legendrank=2000,
        **place,
    )


def _effects(fits: list[Any]) -> str:
    return listed(f"{_change(fit)} in the {fit.chamber} ({p_value(fit.p_value)})" for fit in fits)


def _change(fit: Any) -> str:
    if fit.p_value >= SIGNIFICANCE:
        return "no clear change"
    return f"{abs(10 * fit.slope):.1f} points {'more' if fit.slope > 0 else 'less'} agreement"
