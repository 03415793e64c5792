"""The blocs of each chamber through time: a column for each term, and ribbons between them."""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from udfs.arrays import Matrix
from warehouse.report.legislature import Legislature
from warehouse.report.reader import Missing, Reader
from warehouse.report.style import (
    INK,
    LINEAGE_COLOURS,
    SPARE_COLOURS,
    Drawing,
    faded,
    one_legend,
    palette,
)
from warehouse.report.timelines import by_chamber, timeline, too_few_terms
from warehouse.report.words import percent, plain, plural, sentence

STACKING = {
    "Democratic": 0,
    "Democratic-Republican": 0,
    "Federalist": 2,
    "Whig": 2,
    "Republican": 2,
}
# A column covers this much of a term on each side of its middle.
HALF_COLUMN = 0.17
# More terms than this at once leave no room for the ribbons.
PERIOD = 15
_ALONG = np.linspace(0, 1, 7)
_EASED = _ALONG**2 * (3 - 2 * _ALONG)


def bloc_flows(reader: Reader, level: str) -> Drawing:
    body = reader.legislature
    remedy = too_few_terms(body)
    flows = reader.require("bloc_flows", "bloc_flows", remedy).query("level == @level")
    if flows.empty:
        raise Missing(remedy)
    blocs = _stack(body, reader.read("bloc_sizes").query("level == @level"))
    blocs = blocs[blocs.chamber.isin(flows.chamber)]
    colours = palette(blocs.groupby("kind")["size"].sum().sort_values(ascending=False).index)
    figure = timeline(body, blocs, "Share of regular voters", height=290, name_terms=True)
    periods = _periods(body, sorted(blocs.congress.unique()))
    wings = _lasting_wings(blocs[blocs.is_wing & (level == "faction")])
    # The takeaway on factions is about these wings, so the figure opens where it can show them.
    views = [wings[wings.x.between(*ends)] for _, ends in periods[:-1]] or [wings]
    period = max(range(len(views)), key=lambda n: (views[n].chamber.nunique(), len(views[n])))
    clauses = []
    for panel, chamber, own in by_chamber(blocs):
        ribbons = _ribbons(flows[flows.chamber == chamber], own)
        traces = [*_columns(body, own, colours), *_streams(body, ribbons, colours)]
        figure.add_traces(traces, rows=panel, cols=1)
        wing = wings[wings.chamber == chamber]
        if not wing.empty:
            _mark_wing(figure, panel, body, wing, views[period])
        clauses.append(_loyalty(ribbons) if level == "community" else _wing(body, chamber, wing))
    figure.update_yaxes(tickformat=".0%", dtick=0.25, showgrid=False, ticks="outside", range=[0, 1])
    notes = ["A pale part of a column is a wing of a party."] * bool(blocs.is_wing.any())
    return Drawing(one_legend(figure), sentence(clauses), notes, periods=periods, period=period)


def _periods(body: Legislature, terms: list[int]) -> list[tuple[str, list[float]]]:
    """Cut a long history into stretches that overlap by one term, newest first, and then all."""
    if len(terms) <= PERIOD:
        return []
    lasts = range(len(terms) - 1, 0, 1 - PERIOD)
    ends = [(terms[max(last + 1 - PERIOD, 0)], terms[last]) for last in lasts]
    return [
        (
            "All: " * ((first, last) == (terms[0], terms[-1]))
            + f"{body.when(first)} to {body.when(last)}",
            [body.terms[first].x - body.step / 2, body.terms[last].x + body.step / 2],
        )
        for first, last in [*ends, (terms[0], terms[-1])]
    ]


def _stack(body: Legislature, blocs: pd.DataFrame) -> pd.DataFrame:
    """Give each bloc its place in its term's column, with the parties' wings inside."""
    side = blocs.lineage.map(STACKING).astype(float).fillna(1)
    is_wing = blocs.party_name.notna() & (blocs.label != blocs.party_name)
    blocs = blocs.assign(side=side, is_wing=is_wing, depth=is_wing * (1 - side))
    if body.is_congress:
        blocs["kind"] = blocs.lineage.where(blocs.lineage.isin(list(LINEAGE_COLOURS)), "Other")
    else:
        # Blocs without a party have no names of their own, so they are numbered by size.
        totals = blocs[blocs.party_name.isna()].groupby("bloc_id")["size"].sum()
        numbers = blocs.bloc_id.map(totals.rank(method="first", ascending=False))
        blocs["label"] = blocs.label.where(numbers.isna(), numbers.map("Bloc {:.0f}".format))
        unnamed = blocs.label.mask(numbers > len(SPARE_COLOURS) - 1, "Other")
        blocs["kind"] = unnamed.where(numbers.notna(), blocs.party_name)
    blocs = blocs.sort_values(["chamber", "congress", "side", "kind", "depth", "bloc_id"])
    columns = blocs.groupby(["chamber", "congress"])
    blocs["height"] = blocs["size"] / columns["size"].transform("sum")
    blocs["bottom"] = blocs.groupby(["chamber", "congress"]).height.cumsum() - blocs.height
    return blocs


def _ribbons(flows: pd.DataFrame, blocs: pd.DataFrame) -> pd.DataFrame:
    """Share each bloc's height among its flows, by their people, in an order that avoids knots."""
    places = blocs[["congress", "bloc_id", "x", "title", "label", "bottom", "height", "kind"]]
    for end in ("from", "to"):
        flows = flows.merge(places.add_prefix(f"{end}_"))
    flows = flows.sort_values(["from_bottom", "to_bottom"])
    for end in ("from", "to"):
        people = flows.groupby([f"{end}_congress", f"{end}_bloc_id"]).people
        scale = flows[f"{end}_height"] / people.transform("sum")
        flows[f"{end}_high"] = flows[f"{end}_bottom"] + people.cumsum() * scale
        flows[f"{end}_low"] = flows[f"{end}_high"] - flows.people * scale
    return flows.assign(is_move=flows.from_bloc_id != flows.to_bloc_id)


def _bars(body: Legislature, blocs: pd.DataFrame) -> dict[str, Any]:
    return {
        "x": blocs.x,
        "y": blocs.height.to_numpy(np.float32),
        "base": blocs.bottom.round(4),
        "width": 2 * HALF_COLUMN * body.step,
        "offset": -HALF_COLUMN * body.step,
    }


def _columns(body: Legislature, blocs: pd.DataFrame, colours: dict[str, str]) -> list[go.Bar]:
    mains = set(blocs.kind[~blocs.is_wing])
    return [
        go.Bar(
            **_bars(body, own),
            name=None if is_wing and kind in mains else plain(kind),
            marker={
                "color": faded(colours[str(kind)], 0.5 if is_wing else 1),
                "line": {"color": "white", "width": 0.5},
            },
            hovertext=[
                f"<b>{plain(bloc.label)}</b><br>{plain(bloc.title)}<br>"
                f"{plural(size, 'member')}, or {percent(bloc.height)}"
                for bloc, size in zip(own.itertuples(), own["size"], strict=True)
            ],
            hoverinfo="text",
        )
        for (kind, is_wing), own in blocs.groupby(["kind", "is_wing"])
    ]


def _streams(body: Legislature, ribbons: pd.DataFrame, colours: dict[str, str]) -> list[go.Scatter]:
    """Draw the many who stay pale and first, so that they do not hide the few who move."""
    traces = [
        _areas(body, own, faded(colours[str(kind)], 0.7 if is_move else 0.13))
        for (is_move, kind), own in ribbons.groupby(["is_move", "from_kind"])
    ]
    hovers = go.Scatter(
        x=(ribbons.from_x + ribbons.to_x) / 2,
        y=ribbons[["from_low", "from_high", "to_low", "to_high"]].mean(axis=1).round(3),
        mode="markers",
        marker_opacity=0,
        text=[
            f"<b>{plural(flow.people, 'member')}</b> "
            + (f"left {plain(flow.from_label)}<br>for" if flow.is_move else "stayed in")
            + f" {plain(flow.to_label)}"
            for flow in ribbons.itertuples()
        ],
        hoverinfo="text",
    )
    return [*traces, hovers]


def _areas(body: Legislature, ribbons: pd.DataFrame, colour: str) -> go.Scatter:
    """Return one trace that fills each ribbon, from one column's edge to the next one's."""

    def between(start: pd.Series, end: pd.Series, shares: Matrix) -> Matrix:
        return np.outer(start, 1 - shares) + np.outer(end, shares)

    edge = HALF_COLUMN * body.step
    x = between(ribbons.from_x + edge, ribbons.to_x - edge, _ALONG)
    low = between(ribbons.from_low, ribbons.to_low, _EASED)
    high = between(ribbons.from_high, ribbons.to_high, _EASED)
    gaps = np.full((len(x), 1), np.nan)
    return go.Scatter(
        x=np.hstack([x, x[:, ::-1], gaps], dtype=np.float32).ravel(),
        y=np.hstack([low, high[:, ::-1], gaps], dtype=np.float32).ravel(),
        mode="none",
        fill="toself",
        fillcolor=colour,
        hoverinfo="skip",
    )


def _lasting_wings(wings: pd.DataFrame) -> pd.DataFrame:
    """Keep each chamber's wing that appears in the most terms, under the label of its midlife."""
    ids = wings.groupby("chamber").bloc_id
    lasting = wings[wings.bloc_id == ids.transform(lambda own: own.mode().iloc[0])]
    labels = lasting.groupby("chamber").label
    return lasting.assign(label=labels.transform(lambda own: own.iloc[len(own) // 2]))


def _mark_wing(
    figure: go.Figure, panel: int, body: Legislature, wing: pd.DataFrame, in_view: pd.DataFrame
) -> None:
    """Outline a wing in every term, and name it in one of those that the figure opens on."""
    place = {"row": panel, "col": 1}
    figure.add_bar(
        **_bars(body, wing),
        name="Most lasting wing",
        marker={"color": faded(INK, 0), "line": {"color": INK, "width": 1.5}},
        hoverinfo="skip",
        **place,
    )
    seen = wing[wing.x.isin(in_view.x)] if wing.x.isin(in_view.x).any() else wing
    bloc = seen.iloc[len(seen) // 2]
    y = bloc.bottom + bloc.height / 2
    figure.add_annotation(
        text=f"<b>{plain(bloc.label)}</b>",
        x=bloc.x,
        y=y,
        showarrow=True,
        arrowcolor=INK,
        ax=0,
        ay=44 if y > 0.5 else -44,
        bgcolor=faded("#ffffff", 0.9),
        font_size=12,
        **place,
    )


def _wing(body: Legislature, chamber: str, longest: pd.DataFrame) -> str:
    if longest.empty:
        return f"no party in the {chamber} has a measurable wing"
    first, last = (body.when(term) for term in longest.congress.iloc[[0, -1]])
    return (
        f"the most lasting wing in the {chamber} is the {longest.label.iloc[0]} "
        f"bloc, in {plural(len(longest), body.noun, body.nouns)} "
        + (f"that began from {first} to {last}" if first != last else f"of {first}")
    )


def _loyalty(ribbons: pd.DataFrame) -> str:
    turns = ribbons.assign(stayed=ribbons.people.where(~ribbons.is_move, 0))
    turns = turns.groupby(["to_congress", "to_title"])[["stayed", "people"]].sum()
    shares, now = turns.stayed / turns.people, turns.iloc[-1]
    median = f", against a median of {percent(shares.median())}" * (len(shares) > 2)
    return (
        f"{now.stayed:,} of the {now.people:,} who returned to the {turns.index[-1][1]} stayed in "
        f"their bloc ({percent(shares.iloc[-1])}{median})"
    )
