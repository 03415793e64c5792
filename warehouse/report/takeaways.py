"""The sentence above each figure of one chamber."""

from typing import Any

import numpy as np
import pandas as pd

from warehouse.report.words import listed, percent, plural

ROLES = {"median": "median", "filibuster": "filibuster pivot", "veto": "veto pivot"}


def within_and_between(chamber: Any, community: np.ndarray, agreement: np.ndarray) -> str:
    is_within = community[:, None] == community
    means = [
        f"{percent(np.nanmean(agreement[chosen]))} {place}"
        for chosen, place in (
            (is_within, "of the time within a community"),
            (~is_within, "between communities"),
        )
        if np.isfinite(agreement[chosen]).any()
    ]
    text = f"The {chamber.title} forms {plural(community.max(), 'community', 'communities')}"
    return f"{text}: the average pair agrees {listed(means)}." if means else f"{text}."


def extremes(chamber: Any, scored: pd.DataFrame, named: list[int]) -> str:
    if scored.empty:
        return f"Nobody in the {chamber.title} has these scores: {_why_unscored(chamber)}."
    voters = f"the {plural(len(scored), 'regular voter')} of the {chamber.title}"
    if not named:
        return f"The median solidarity of {voters} is {scored.solidarity.median():.2f}."
    first, last = scored["name"][named]
    return f"Of {voters}, {first} is the most divisive, and {last} has the least solidarity."


def _why_unscored(chamber: Any) -> str:
    if chamber.is_partial:
        return "the data has only part of its votes"
    if chamber.is_comparable:
        return "that needs regular voters in two communities"
    return f"it has too few votes, with {plural(chamber.contested_rollcalls, 'contested one')}"


def middle(chamber: Any, members: pd.DataFrame, pivots: pd.DataFrame) -> str:
    scaled = members.score.notna().sum()
    if not scaled:
        return f"Nobody in the {chamber.title} has an ideal point: too few cast enough votes."
    sentences = [f"The {chamber.title} has {plural(scaled, 'member')} on the scale."]
    for role, own in pivots.groupby("role", sort=False):
        holders = [
            f"{members['name'][seat]} ({percent(chance)}{' chance' * (place == 0)})"
            for place, (seat, chance) in enumerate(zip(own.seat, own.chance, strict=True))
        ]
        others = ["another"] * bool(own.chance.sum() < 0.95)
        verb = "may be" if len(holders + others) > 1 else "is very likely"
        sentences.append(f"The {ROLES[str(role)]} {verb} {listed(holders + others, 'or')}.")
    return " ".join(sentences)
