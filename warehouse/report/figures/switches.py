"""Waugh et al.'s figure 3: modularity and the chance of a new majority."""

import pandas as pd

from warehouse.report.reader import Reader
from warehouse.report.style import GOLD, INK, Drawing, band, faded, one_legend, panels
from warehouse.report.timelines import by_chamber
from warehouse.report.words import listed, sentence

Z_95 = 1.96
MIN_SWITCHES = 5


def switch_curves(reader: Reader) -> Drawing:
    remedy = "Load more successive Congresses, with changes of majority among them."
    curves = reader.require("switch_curves", "studies.switch_curves", remedy)
    outcomes, scores = reader.read("switch_outcomes"), reader.read("switch_forecast_scores")
    chambers = sorted(curves.chamber.unique())
    figure, clauses = panels(chambers, len(chambers), 340, shared_yaxes=True), []
    for panel, chamber, curve in by_chamber(curves):
        place = {"row": 1, "col": panel}
        low, high = ((curve.smooth + z * curve.std_error).clip(0, 1) for z in (-Z_95, Z_95))
        figure.add_trace(band(curve.max_modularity, low, high, INK, "95% interval"), **place)
        figure.add_scatter(
            x=curve.max_modularity,
            y=curve.switch_probability,
            name="LOESS fit",
            line_color=INK,
            hovertemplate="Modularity %{x:.3f}: %{y:.0%}<extra></extra>",
            **place,
        )
        own = outcomes[outcomes.chamber == chamber]
        figure.add_scatter(
            x=own.max_modularity,
            y=own.is_next_switch.astype(int),
            name="A Congress (top: new majority next)",
            mode="markers",
            marker={"color": faded(GOLD, 0.6), "size": 8},
            text=list(map("{}<br>Modularity {:.3f}".format, own.title, own.max_modularity)),
            hoverinfo="text",
            **place,
        )
        clauses.append(_peak(curve, own, chamber))
    figure.update_xaxes(title="Modularity").update_yaxes(tickformat=".0%", range=[-0.04, 1.04])
    figure.update_yaxes(title="Chance of a new majority next", col=1)
    tests = listed(
        f"{'clearly better' if row.is_better else 'not clearly better'} in the {row.chamber} "
        f"(Brier skill {row.brier_skill:+.2f} over {row.forecasts} forecasts)"
        for row in scores.itertuples()
    )
    note = f"Against the base rate, forecasts fitted only on earlier Congresses were {tests}."
    return Drawing(one_legend(figure), sentence(clauses), [note] if tests else [])


def _peak(curve: pd.DataFrame, outcomes: pd.DataFrame, chamber: str) -> str:
    if outcomes.is_next_switch.sum() < MIN_SWITCHES:
        return f"the {chamber}'s majority changed too seldom here to tell when it does"
    # The ends of a local fit rest on a Congress or two.
    middle = curve[curve.max_modularity.between(*outcomes.max_modularity.quantile([0.05, 0.95]))]
    peak = middle.loc[middle.switch_probability.idxmax()]
    # The curve also counts Congresses whose successor is not loaded, which can have no dot.
    is_whole = len(outcomes) == peak.observations
    overall = f", against {outcomes.is_next_switch.mean():.0%} overall" if is_whole else ""
    return (
        f"a new {chamber} majority is likeliest ({peak.switch_probability:.0%}{overall}) after "
        f"modularity near {peak.max_modularity:.2f}"
    )
