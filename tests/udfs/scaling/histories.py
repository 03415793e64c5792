"""Simulated histories with planted truth, and the measures that tests and benchmarks share."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtr

from tests.udfs.scaling.trials import contested
from udfs.scaling.ideal_points import linked_ideal_points
from udfs.scaling.summaries import common_table, member_columns
from warehouse.storage.settings import SETTINGS

STEP = SETTINGS["ideology_step"].default


class Votes(NamedTuple):
    """The first two arguments of `linked_ideal_points`."""

    chambers: dict[int, np.ndarray]
    members: pd.DataFrame


def plant_history(
    seed,
    terms=10,
    seats=(60,),
    rollcalls=200,
    drift=0.15,
    turnover=0.15,
    spread=0.5,
    switchers=0.0,
    rebels=0.0,
    second=0.0,
    parting=0.0,
):
    """Simulate chambers of so many `seats`. Each member's row has their true place as `truth`.

    The parties are at -1 and 1, and part by `parting` in each term, through their newcomers only.
    Members lie about them with a standard deviation of `spread`, and move by `drift` in a term.
    Half of the later chambers' vacancies are filled from the first. The shares `switchers` and
    `rebels` cross to the other party in a term, and vote against their view 15% of the time. The
    share `second` of the roll calls lean on a second dimension. No part of this is the fitted
    model: the link is probit, and each term has an agenda of its own steepness.
    """
    random = np.random.default_rng(seed)
    count = sum(seats) * (terms + 1)
    party, place = random.choice([-1, 1], count), random.normal(0, spread, count)
    other, is_rebel = random.normal(size=count), random.random(count) < rebels
    place[: sum(seats)] += party[: sum(seats)]
    seated, hired = np.split(np.arange(sum(seats)), np.cumsum(seats)[:-1]), sum(seats)
    chambers, rows = {}, []
    for term in range(terms):
        is_switcher = (random.random(count) < switchers) & (np.arange(count) < hired) & (term > 0)
        party[is_switcher] *= -1
        place[is_switcher] += 1.5 * party[is_switcher]
        for house, people in enumerate(seated):
            slopes = random.choice([-1, 1], rollcalls) * random.gamma(4, 0.5, rollcalls)
            angles = random.normal(0, 0.7, rollcalls) * (random.random(rollcalls) < second)
            views = np.outer(place[people], np.cos(angles)) + np.outer(
                other[people], np.sin(angles)
            )
            cuts = random.normal(random.normal(0, 0.2), 0.9, rollcalls)
            chances = ndtr(random.lognormal(0, 0.15) * slopes * (views - cuts))
            signs = np.where(random.random(views.shape) < chances, 1, -1)
            signs[is_rebel[people, None] & (random.random(views.shape) < 0.15)] *= -1
            signs *= random.random(views.shape) > random.beta(1, 9, (len(people), 1))
            columns = {
                "party": party,
                "truth": place,
                "is_rebel": is_rebel,
                "is_switcher": is_switcher,
            }
            own = pd.DataFrame({name: values[people] for name, values in columns.items()})
            rows.append(own.assign(chamber=len(chambers), house=house, term=term, person=people))
            chambers[len(chambers)] = contested(signs).astype(np.int8)
        place[:hired] += random.normal(0, drift, hired)
        leaving = [np.flatnonzero(random.random(len(people)) < turnover) for people in seated]
        promoted = list(seated[0][leaving[0]])
        for house, (people, vacancies) in enumerate(zip(seated, leaving, strict=True)):
            for seat in vacancies:
                if house and promoted and random.random() < 0.5:
                    people[seat] = promoted.pop()
                else:
                    place[hired] += party[hired] * (1 + parting * term)
                    people[seat], hired = hired, hired + 1
    members = pd.concat(rows, ignore_index=True)
    return Votes(chambers, members.assign(arrival=0, leaning=members.party))


def scores_of(votes, step=STEP, seed=0):
    """Return the scaled members, with all that is published of them."""
    history = linked_ideal_points(*votes, step, seed=seed)
    own = [member_columns(votes.chambers[key], points) for key, points in history.chambers.items()]
    columns = {name: np.concatenate([part[name] for part in own]) for name in own[0]}
    return history.members.assign(**columns).join(common_table(history))


def against_truth(votes, step=STEP):
    """Add the true values, on the same scales, and whether the intervals hold them."""
    found = scores_of(votes, step)

    def standardized(by):
        truth = found.groupby(by).truth
        return (found.truth - truth.transform("mean")) / truth.transform("std", ddof=0)

    found["true_common_score"], found["true_score"] = standardized("scale"), standardized("chamber")
    found["true_common_change"] = found.groupby(["person", "scale"]).true_common_score.diff()
    found["true_rank"] = found.groupby("chamber").truth.rank()
    for name in ("common_score", "common_change", "score", "rank"):
        is_held = found[f"true_{name}"].between(found[f"{name}_low"], found[f"{name}_high"])
        found[f"{name}_covered"] = is_held.astype(float).where(found[name].notna())
    return found


def held_out_loss(votes, step=STEP, seed=0):
    """Hide a tenth of the votes, fit to the rest, and return the log loss on those hidden.

    A step of None fits each chamber alone.
    """
    random = np.random.default_rng(seed)
    hidden = {
        key: signs * (random.random(signs.shape) < 0.1) for key, signs in votes.chambers.items()
    }
    shown = {key: signs - hidden[key] for key, signs in votes.chambers.items()}
    members = votes.members if step else votes.members.assign(person=votes.members.index)
    losses = []
    for key, points in linked_ideal_points(shown, members, step or 1).chambers.items():
        signs = hidden[key][points.is_scaled][:, points.is_used]
        expected = (1 - points.off_axis_rates[:, None]) * np.tanh(points.margins() / 2)
        losses.append(-np.log((1 + signs * expected)[signs != 0] / 2))
    return np.concatenate(losses).mean()
