"""Polarization over all of history, with Waugh et al.'s figures 1 and 2."""

from typing import Any

import pandas as pd
import plotly.graph_objects as go

from warehouse.report.legislature import Legislature
from warehouse.report.reader import NOTHING_LOADED, Missing, Reader
from warehouse.report.standings import MIN_ROLLCALLS
from warehouse.report.style import GOLD, GREEN, INK, PINK, Drawing, band, one_legend
from warehouse.report.timelines import add_callout, add_series, by_chamber, runs, timeline
from warehouse.report.words import listed, ordinal, percent, plain, sentence

MIN_CORRELATED = 5
NO_SCORES = "Load members files with NOMINATE scores, for a chamber with two parties."
MEASURES = {
    "legislation_modularity": ("Without nominations", "legislation_modularity", GOLD),
    "max_modularity": ("As voted", "modularity", INK),
    "standardized_modularity": ("Like for like", "standardized_modularity", PINK),
}
RIVALS = {
    "dw_nominate_distance": ("DW-NOMINATE", GREEN),
    "wnominate_distance": ("W-NOMINATE", PINK),
}


def modularity(reader: Reader) -> Drawing:
    body, rows = reader.legislature, reader.read("polarization").dropna(subset="max_modularity")
    if rows.empty:
        raise Missing(NOTHING_LOADED)
    rows = rows[rows.is_special == rows.groupby("chamber").is_special.transform("min")]
    is_earlier = rows.x < rows.groupby("chamber").x.transform("max")
    is_few = is_earlier & (rows.contested_rollcalls < MIN_ROLLCALLS)
    rows = rows[~is_few]
    rows = rows.assign(turn=rows.turn if body.is_congress else rows.groupby("chamber").x.rank())
    is_whole = rows.is_comparable & ~rows.is_incomplete
    rows["is_ranked"] = is_whole & (rows.contested_rollcalls >= MIN_ROLLCALLS)
    figure, clauses = timeline(body, rows, "Modularity", height=250), []
    is_standardized = rows.standardized_modularity.notna().any()
    highest = rows.filter(regex="max_modularity|_high").max().max()
    ceiling = 1.05 * max(highest, 0.05)
    for panel, _, own in by_chamber(rows):
        for column, (name, interval, colour) in MEASURES.items():
            if column != "legislation_modularity" or (own.nomination_share > 0).any():
                _add_intervals(figure, panel, own, interval, colour)
                values = map(
                    _with_interval, own[column], own[f"{interval}_low"], own[f"{interval}_high"]
                )
                shown = name if body.is_congress or is_standardized else "Modularity"
                add_series(figure, panel, own, column, shown, values, color=colour)
        # Part of a term sets no record.
        now = own.iloc[-1]
        finished = own[own.is_ranked]
        peak = finished.loc[finished.max_modularity.idxmax()] if len(finished) else now
        # A record close to the newest term would print over its label.
        is_apart = now.x - peak.x > (now.x - rows.x.min()) / 3
        for row in [peak, now] if is_apart else [now]:
            when = body.term(row.congress) if body.is_congress else body.when(row.congress)
            label = f"<b>{plain(when)}</b>: {row.max_modularity:.3f}"
            add_callout(figure, panel, row, "max_modularity", label)
        if abs(now.max_modularity - now.standardized_modularity) > ceiling / 9:
            label = f"Like for like:<br>{now.standardized_modularity:.3f}"
            add_callout(figure, panel, now, "standardized_modularity", label, PINK)
        clauses.append(_against_record(body, now, peak, len(finished)))
    figure.update_yaxes(range=[0, ceiling])
    notes = [f"Earlier {body.nouns} with under {MIN_ROLLCALLS} contested votes are left out."]
    notes *= bool(is_few.any())
    if rows.modularity_low.isna().all():
        notes.append("The intervals were not computed.")
    return Drawing(one_legend(figure), sentence(clauses), notes)


def _with_interval(value: float, low: float, high: float) -> str:
    return f"{value:.3f}" + f"<br>95% interval {low:.3f}–{high:.3f}" * pd.notna(low)


def _against_record(body: Legislature, now: pd.Series, peak: pd.Series, terms: int) -> str:
    score = f"{now.max_modularity:.3f}"
    if pd.notna(now.standardized_modularity):
        score = f"{now.standardized_modularity:.3f} like for like and {score} as voted"
    text = f"the {now.title} scores {score}" + " so far" * bool(now.is_incomplete)
    if terms <= 1 or not now.is_ranked:
        return text
    if now.congress == peak.congress:
        return f"{text}, the highest of the {terms} {body.peers(now.chamber)} here"
    years = f" of {peak.years}" * bool(peak.years)
    return f"{text}, against a high of {peak.max_modularity:.3f} in the {peak.title}{years}"


def _add_intervals(
    figure: go.Figure, panel: int, rows: pd.DataFrame, interval: str, colour: str
) -> None:
    for run in runs(rows.dropna(subset=f"{interval}_low")):
        if len(run) == 1:
            run = pd.concat([run.assign(x=run.x + side) for side in (-0.1, 0.1)])
        shade = band(run.x, run[f"{interval}_low"], run[f"{interval}_high"], colour)
        figure.add_trace(shade, row=panel, col=1)


def party_gap(reader: Reader) -> Drawing:
    rows = reader.require("party_gap", "parties", NO_SCORES)
    figure, clauses = timeline(reader.legislature, rows, "Gap between party means", height=210), []
    for panel, _, own in by_chamber(rows):
        gaps = own.party_mean_gap.map("{:.3f}".format)
        add_series(figure, panel, own, "party_mean_gap", "Gap", gaps, color=GREEN)
        now = own.iloc[-1]
        label = f"<b>{ordinal(now.congress)}</b>: {now.party_mean_gap:.2f}"
        add_callout(figure, panel, now, "party_mean_gap", label, GREEN)
        # A rank would turn on differences as small as those between estimations of the scores.
        place = f", against a median of {own.party_mean_gap.median():.2f}" * (len(own) > 2)
        clauses.append(f"{now.party_mean_gap:.2f} apart in the {now.title}{place}")
    figure.update_yaxes(range=[0, rows.party_mean_gap.max() * 1.1]).update_layout(showlegend=False)
    return Drawing(figure, "The parties are " + "; ".join(clauses) + ".", _vintages(rows))


def _vintages(rows: pd.DataFrame) -> list[str]:
    if not (rows.groupby("chamber").score_vintage.nunique() > 1).any():
        return []
    return [
        "DW-NOMINATE's line breaks where the files come from different estimations of the scores. "
        "A step across a break is not movement."
    ]


def against_nominate(reader: Reader) -> Drawing:
    rows = reader.require("against_nominate", "polarization", "Load two Congresses of a chamber.")
    if rows[list(RIVALS)].isna().all(axis=None):
        raise Missing(reader.why("parties", NO_SCORES))
    figure, clauses = timeline(reader.legislature, rows, "Rescaled to 0–1"), []
    for panel, chamber, own in by_chamber(rows):
        correlations, ours = [], own.drop(columns="score_vintage")
        for column, (name, colour) in RIVALS.items():
            series = own if name == "DW-NOMINATE" else ours
            _add_rescaled(
                figure, panel, series, column, f"{name} distance", color=colour, width=1.6
            )
            pearson = own.max_modularity.corr(own[column], min_periods=MIN_CORRELATED)
            correlations += [] if pd.isna(pearson) else [f"{pearson:.2f} with {name}"]
        _add_rescaled(figure, panel, ours, "max_modularity", "Modularity", color=INK, width=2.2)
        clauses.append(
            f"in the {chamber}, modularity correlates at {listed(correlations)}"
            if correlations
            else f"there are too few {chamber}s to correlate the measures"
        )
    notes = _vintages(rows)
    if rows.wnominate_distance.isna().all():
        notes.append("W-NOMINATE was not computed.")
    return Drawing(one_legend(figure), sentence(clauses), notes)


def _add_rescaled(
    figure: go.Figure, panel: int, rows: pd.DataFrame, column: str, name: str, **line: Any
) -> None:
    drawn = f"{column}_rescaled"
    values = map("{:.3f}<br>Rescaled to {:.2f}".format, rows[column], rows[drawn])
    add_series(figure, panel, rows, drawn, name, values, **line)


def party_share(reader: Reader) -> Drawing:
    rows = reader.require("party_share", "polarization", "Load a chamber that divides into blocs.")
    figure, clauses = (
        timeline(reader.legislature, rows, "Party's share of the division", height=230),
        [],
    )
    for panel, _, own in by_chamber(rows):
        shares = (percent(share, 1) for share in own.party_share)
        add_series(figure, panel, own, "party_share", "Party's share", shares, color=INK)
        now = own.iloc[-1]
        median = f", against a median of {percent(own.party_share.median())}" * (len(own) > 2)
        clauses.append(f"{percent(now.party_share)} of the division in the {now.title}{median}")
    figure.update_yaxes(tickformat=".0%", range=[min(0, rows.party_share.min()) - 0.03, 1.05])
    figure.update_layout(showlegend=False)
    return Drawing(figure, "Party labels capture " + "; ".join(clauses) + ".")
