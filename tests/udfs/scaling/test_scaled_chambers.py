import numpy as np
import pandas as pd
import pytest

from tests.udfs.scaling.trials import plant
from udfs.scaling.chambers import scale_chamber


@pytest.fixture
def chamber():
    """Eleven seats and a delegate, numbered from the left. Member 0 has not cast enough votes."""
    signs, truth, _ = plant(12, 400, seed=2, parties=False, steepness=6)
    signs = signs[truth.argsort()]
    signs[0, 5:] = 0
    ballots = {
        name: [np.packbits(row).tobytes() for row in bits]
        for name, bits in (("voted", signs != 0), ("yeas", signs > 0), ("contested", signs < 2))
    }
    seats = pd.DataFrame({"icpsr": range(12), "first_rollnumber": 1, "last_rollnumber": 300})
    return {
        "ballots": pd.DataFrame({"icpsr": range(12), **ballots}),
        "seats": seats.assign(
            party_code=seats.icpsr // 4,
            is_left=seats.icpsr < 4,
            is_delegate=seats.icpsr == 11,
            is_partial=False,
        ),
        "settings": pd.DataFrame({"seed": [0]}),
    }


def test_a_member_without_a_score_fills_a_seat_and_a_delegate_does_not(chamber):
    [fit] = scale_chamber(**chamber).to_dict("records")
    members = pd.DataFrame(fit["members"])
    assert members.skip_reason.notna().tolist() == [True] + [False] * 11
    medians = pd.DataFrame(fit["pivots"]).query("share == '1/2'").set_index("icpsr").from_left
    assert members.set_index("icpsr")["rank"][medians.idxmax()] == 5


def test_a_legislature_without_parties_is_scaled(chamber):
    chamber["seats"] = chamber["seats"].assign(
        party_code=pd.array([None] * 12, "Int32"), is_left=pd.array([None] * 12, "boolean")
    )
    members = pd.DataFrame(scale_chamber(**chamber).members[0])
    assert abs(members.score.corr(members.icpsr, method="spearman")) > 0.95


def test_part_of_a_chamber_gets_no_ranks_and_no_pivots(chamber):
    chamber["seats"]["is_partial"] = True
    [fit] = scale_chamber(**chamber).to_dict("records")
    assert "pivots" not in fit
    assert {(member["rank"], member["skip_reason"]) for member in fit["members"]} == {
        (None, "Only part of the chamber is loaded.")
    }
