"""Polarization over all of history, with Waugh et al.'s figures 1 and 2."""

import pandas as pd
import plotly.graph_objects as go

from warehouse.report.answer import NO_VOTES
from warehouse.report.reader import Missing, Reader
from warehouse.report.style import GOLD, GREEN, INK, PINK, Drawing, band, one_legend
from warehouse.report.timelines import add_callout, add_series, by_chamber, runs, timeline
from warehouse.report.words import chamber_name, listed, ordinal, sentence

MIN_CORRELATED = 5
NO_SCORES = "Load members files with NOMINATE scores, for a chamber with two parties."
RIVALS = {
    "dw_nominate_distance": ("DW-NOMINATE", GREEN),
    "wnominate_distance": ("W-NOMINATE", PINK),
}


def modularity(reader: Reader) -> Drawing:
    rows = reader.read("polarization").dropna(subset="max_modularity")
    if rows.empty:
        raise Missing(NO_VOTES)
    figure, clauses = timeline(rows, "Modularity", height=250), []
    highest = rows.filter(regex="max_modularity|_high").max().max()
    ceiling = 1.05 * max(highest, 0.05)
    for panel, _, own in by_chamber(rows):
        _add_intervals(figure, panel, own, "modularity", "95% interval", INK)
        if (own.nomination_share > 0).any():
            column = "legislation_modularity"
            _add_intervals(figure, panel, own, column, "95% interval, legislation", GOLD)
            add_series(figure, panel, own, column, "Legislation only", color=GOLD)
        column = "standardized_modularity"
        _add_intervals(figure, panel, own, column, "95% interval, like for like", PINK)
        add_series(figure, panel, own, column, "Like for like", color=PINK)
        add_series(figure, panel, own, "max_modularity", "All contested votes", color=INK)
        # Part of a term sets no record.
        now, finished = own.iloc[-1], own[~own.is_incomplete]
        peak = finished.loc[finished.max_modularity.idxmax()] if len(finished) else now
        # A record close to the newest Congress would print over its label.
        is_apart = now.congress - peak.congress > (now.congress - rows.congress.min()) / 8
        for row in [peak, now] if is_apart else [now]:
            label = f"<b>{ordinal(row.congress)}</b>: {row.max_modularity:.3f}"
            add_callout(figure, panel, row, "max_modularity", label)
        if abs(now.max_modularity - now[column]) > ceiling / 9:
            add_callout(figure, panel, now, column, f"Like for like:<br>{now[column]:.3f}", PINK)
        clauses.append(_against_record(now, peak, len(finished)))
    figure.update_yaxes(range=[0, ceiling])
    notes = []
    if rows.modularity_low.isna().all():
        remedy = "They need 5 contested roll calls."
        notes.append(f"Intervals: {reader.why('polarization.modularity_low', remedy)}")
    return Drawing(one_legend(figure), sentence(clauses), notes)


def _against_record(now: pd.Series, peak: pd.Series, congresses: int) -> str:
    text = f"the {chamber_name(now)} scores {now.max_modularity:.3f}"
    text += " so far" * bool(now.is_incomplete)
    if pd.notna(now.standardized_modularity):
        text += f" ({now.standardized_modularity:.3f} like for like)"
    if congresses == 1 or now.is_incomplete:
        return text
    if now.congress == peak.congress:
        return f"{text}, the highest of any {now.chamber} here"
    record = f"{peak.max_modularity:.3f} in the {ordinal(peak.congress)} ({peak.start_year})"
    return f"{text}, against a high of {record}"


def _add_intervals(
    figure: go.Figure, panel: int, rows: pd.DataFrame, interval: str, name: str, colour: str
) -> None:
    for run in runs(rows.dropna(subset=f"{interval}_low")):
        if len(run) == 1:
            run = pd.concat([run.assign(start_year=run.start_year + side) for side in (-0.3, 0.3)])
        shade = band(run.start_year, run[f"{interval}_low"], run[f"{interval}_high"], colour, name)
        figure.add_trace(shade.update(legendrank=2000), row=panel, col=1)


def party_gap(reader: Reader) -> Drawing:
    rows = reader.require("party_gap", "parties", NO_SCORES)
    figure, clauses = timeline(rows, "Gap between party means", height=210), []
    for panel, _, own in by_chamber(rows):
        add_series(figure, panel, own, "party_mean_gap", "Gap", color=GREEN)
        now = own.iloc[-1]
        label = f"<b>{ordinal(now.congress)}</b>: {now.party_mean_gap:.2f}"
        add_callout(figure, panel, now, "party_mean_gap", label, GREEN)
        rank = 1 + (own.party_mean_gap > now.party_mean_gap).sum()
        widest = "widest" if rank == 1 else f"{ordinal(rank)} widest"
        place = f", the {widest} gap of {len(own)}" if len(own) > 1 else ""
        clauses.append(f"{now.party_mean_gap:.2f} apart in the {chamber_name(now)}{place}")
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
    figure, clauses = timeline(rows, "Rescaled to 0–1"), []
    for panel, chamber, own in by_chamber(rows):
        correlations, ours = [], own.drop(columns="score_vintage")
        for column, (name, colour) in RIVALS.items():
            series = own if name == "DW-NOMINATE" else ours
            add_series(figure, panel, series, column, f"{name} distance", color=colour, width=1.6)
            pearson = own.max_modularity.corr(own[column], min_periods=MIN_CORRELATED)
            correlations += [] if pd.isna(pearson) else [f"{pearson:.2f} with {name}"]
        add_series(figure, panel, ours, "max_modularity", "Modularity", color=INK, width=2.2)
        clauses.append(
            f"in the {chamber}, modularity correlates at {listed(correlations)}"
            if correlations
            else f"too few {chamber}s are loaded to correlate the measures"
        )
    notes = _vintages(rows)
    if rows.wnominate_distance.isna().all():
        remedy = "No two Congresses could be scaled: see meta.skipped."
        notes.append(f"W-NOMINATE: {reader.why('polarization.wnominate_distance', remedy)}")
    return Drawing(one_legend(figure), sentence(clauses), notes)


def party_share(reader: Reader) -> Drawing:
    rows = reader.require("party_share", "polarization", "Load a chamber that divides into blocs.")
    figure, clauses = timeline(rows, "Party ÷ maximum modularity", height=230), []
    for panel, _, own in by_chamber(rows):
        add_series(figure, panel, own, "party_share", "Party's share", ".1%", color=INK)
        now = own.iloc[-1]
        median = f", against a median of {own.party_share.median():.0%}" * (len(own) > 2)
        clauses.append(f"{now.party_share:.0%} of the division in the {chamber_name(now)}{median}")
    figure.update_yaxes(tickformat=".0%", range=[min(0, rows.party_share.min()) - 0.03, 1.05])
    figure.update_layout(showlegend=False)
    return Drawing(figure, "Party labels capture " + "; ".join(clauses) + ".")
