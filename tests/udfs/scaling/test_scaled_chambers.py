import numpy as np
import pandas as pd
import pytest

from tests.udfs.scaling.histories import STEP, plant_history
from tests.udfs.scaling.trials import plant
from udfs.scaling.chambers import scale_history


def packed(signs):
    sets = {"voted": signs != 0, "yeas": signs > 0, "contested": signs < 2}
    return pd.DataFrame(
        {name: list(map(bytes, np.packbits(bits, 1))) for name, bits in sets.items()}
    )


def seated(members):
    return members.assign(
        congress=members.term,
        term_index=members.term,
        chamber="Diet",
        icpsr=members.person,
        first_rollnumber=1,
        last_rollnumber=300,
        is_partial=False,
    )


@pytest.fixture
def seats():
    """Eleven seats and a delegate, numbered from the left."""
    people = np.arange(12)
    columns = {"party": people // 4, "leaning": -1 * (people < 4), "is_delegate": people == 11}
    return seated(pd.DataFrame({"person": people, "term": 1, "arrival": 1, **columns}))


def scale_one(seats):
    """Member 0 has not cast enough votes."""
    signs, truth, _ = plant(12, 400, seed=2, parties=False, steepness=6)
    signs = signs[truth.argsort()]
    signs[0, 5:] = 0
    ballots = packed(signs).join(seats[["congress", "chamber", "icpsr"]])
    [fit] = scale_history(ballots, seats, STEP, 0).to_dict("records")
    return fit


def test_a_member_without_a_score_fills_a_seat_and_a_delegate_does_not(seats):
    fit = scale_one(seats)
    members = pd.DataFrame(fit["members"])
    assert members.icpsr.tolist() == list(range(1, 12))
    medians = pd.DataFrame(fit["pivots"]).query("share == '1/2'").set_index("icpsr").from_left
    assert members.set_index("icpsr")["rank"][medians.idxmax()] == 5


def test_a_legislature_without_parties_is_scaled(seats):
    fit = scale_one(seats.assign(party=None, leaning=0))
    members = pd.DataFrame(fit["members"])
    assert abs(members.score.corr(members.icpsr, method="spearman")) > 0.95
    assert fit["direction"] == "arbitrary"


def test_part_of_a_chamber_gets_no_ranks_and_no_pivots(seats):
    assert scale_one(seats.assign(is_partial=True)) == {
        "congress": 1,
        "chamber": "Diet",
        "skip_reason": "Only part of the chamber is loaded.",
    }


def test_neither_the_order_of_the_rows_nor_the_ids_change_a_digit():
    chambers, members = plant_history(0, terms=3, seats=(20,), rollcalls=80)
    seats = seated(members).assign(is_delegate=False)
    ballots = pd.concat(map(packed, chambers.values()), ignore_index=True)
    ballots = ballots.join(seats[["congress", "chamber", "icpsr"]])
    # Ids that follow the order of loading would differ like these.
    others = [
        rows.assign(icpsr=-rows.icpsr).sample(frac=1, random_state=1) for rows in (ballots, seats)
    ]
    first, second = scale_history(ballots, seats, STEP, 0), scale_history(*others, STEP, 0)
    for column in ("members", "pivots", "member_draws"):
        for one, other in zip(first[column], second[column], strict=True):
            assert one == [row | {"icpsr": -row["icpsr"]} for row in other]
