"""How the papers' printed figures fare when they are computed again."""

import pandas as pd

from warehouse.report.claims import claims_table
from warehouse.report.reader import Missing, Reader
from warehouse.report.style import GOLD, GREEN, RULE, Drawing, faded, one_legend, panels
from warehouse.report.words import plain, sentence

UNCHECKED = "not checked"
VERDICTS = {"matches": GREEN, "close": faded(GOLD, 0.55), "differs": "#7a2f5c", UNCHECKED: RULE}
METHODS = {"verdict": "The papers' conventions", "default_verdict": "The method as described"}


def scoreboard(reader: Reader) -> Drawing:
    remedy = (
        "Nothing can be checked here. Load the real Congresses 1-110, which the papers studied."
    )
    claims = reader.require("claims", "replication.claims", remedy)
    checked = claims[claims.verdict != UNCHECKED]
    if checked.empty:
        raise Missing(remedy)
    parts = (claims.paper.str.removesuffix(" et al.") + ", " + claims.section).map(plain)
    parts += " (" + parts.groupby(parts).transform("size").astype(str) + ")"
    height = 22 * parts.nunique() + 20
    figure = panels(list(METHODS.values()), 2, height, shared_yaxes=True, horizontal_spacing=0.05)
    for panel, column in enumerate(METHODS, start=1):
        counts = pd.crosstab(parts, claims[column])
        counts = counts.reindex(index=parts.unique(), columns=list(VERDICTS), fill_value=0)
        for verdict, colour in VERDICTS.items():
            figure.add_bar(
                y=counts.index,
                x=counts[verdict] / counts.sum(axis=1),
                text=counts[verdict],
                textposition="inside",
                insidetextanchor="middle",
                textangle=0,
                name=verdict.capitalize(),
                orientation="h",
                marker_color=colour,
                hovertemplate="%{y}<br>%{text} claims",
                row=1,
                col=panel,
            )
    figure.update_layout(barmode="stack", uniformtext={"mode": "hide", "minsize": 10})
    figure.update_layout(legend_traceorder="normal", margin_l=170)
    figure.update_xaxes(tickformat=".0%", range=[0, 1], title="Share of the claims")
    figure.update_yaxes(autorange="reversed", ticklabelstandoff=6, dtick=1)
    takeaway = f"of {_tally(checked, 'claims checked')}"
    if checked.is_headline.any():
        takeaway = f"of the {_tally(checked[checked.is_headline], 'main claims')}; {takeaway}"
    return Drawing(one_legend(figure), sentence([takeaway]), table=claims_table(claims))


def _tally(claims: pd.DataFrame, noun: str) -> str:
    matches, close, differs, _ = ((claims.verdict == verdict).sum() for verdict in VERDICTS)
    return f"{len(claims):,} {noun}, {matches:,} match, {close:,} are close and {differs:,} differ"
