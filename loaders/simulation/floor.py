"""One sitting's roll calls and votes, from a two-dimensional spatial model."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from loaders.simulation.history import CHAMBERS, Sitting
from loaders.simulation.scenario import LEFT, Scenario
from loaders.simulation.states import TERRITORIES
from loaders.sources.congress import first_year

STEEPNESS = 11
"""Log-odds of a yea per unit of distance from the cutting line."""
CROSS_CUTTING_SHARE = 0.4
PRESIDENTIAL_SHARE = 0.3
PAIRED_SHARE, ANNOUNCED_SHARE, PRESENT_SHARE = 0.15, 0.05, 0.02
"""Of a member's absences."""
TOPICS = {
    "farm credit": "Agriculture",
    "highways": "Transportation",
    "voting rights": "Civil Rights",
    "defense": "Defense",
    "income tax": "Taxation",
    "public health": "Health",
}
"""What a bill can be on, with the topic that it then has."""


class Question(NamedTuple):
    wording: str
    weight: float
    sponsor: str
    """Whose side votes yea: the majority's, the minority's or the president's."""
    prefix: str
    carried: str
    lost: str
    lopsided_share: float = 0.05
    needs: float = 0.5


def _house(wording: str, weight: float, sponsor: str, prefix: str = "HR") -> Question:
    return Question(wording, weight, sponsor, prefix, "Passed", "Failed")


def _senate(wording: str, weight: float, sponsor: str, prefix: str, carried: str) -> Question:
    subject = wording.removeprefix("On the ").removeprefix("On Passage of the ")
    lost = "Defeated" if subject == "Bill" else "Rejected"
    return Question(wording, weight, sponsor, prefix, f"{subject} {carried}", f"{subject} {lost}")


HOUSE_AMENDMENT = _house("On Agreeing to the Amendment", 30, "minority")
CLOTURE = _senate("On the Cloture Motion", 8, "majority", "S", "Agreed to")._replace(needs=0.6)
QUESTIONS = {
    "House": [
        HOUSE_AMENDMENT._replace(carried="Agreed to"),
        _house("On Passage", 22, "majority"),
        _house("On Agreeing to the Resolution", 12, "majority", "HRES"),
        _house("On Ordering the Previous Question", 8, "majority", "HRES"),
        _house("On Motion to Recommit with Instructions", 8, "minority"),
        _house("On Agreeing to the Conference Report", 5, "majority"),
        _house("On Motion to Suspend the Rules and Pass", 15, "majority")._replace(
            lopsided_share=0.8, needs=2 / 3
        ),
    ],
    "Senate": [
        _senate("On the Amendment", 32, "minority", "S", "Agreed to"),
        _senate("On Passage of the Bill", 16, "majority", "S", "Passed"),
        _senate("On the Motion to Table", 10, "majority", "S", "Agreed to"),
        _senate("On the Motion to Proceed", 5, "majority", "S", "Agreed to"),
        _senate("On the Conference Report", 4, "majority", "HR", "Agreed to"),
        _senate("On the Nomination", 18, "president", "PN", "Confirmed")._replace(
            lopsided_share=0.4
        ),
        CLOTURE,
        CLOTURE._replace(sponsor="president", prefix="PN", needs=0.5),
    ],
}


def hold_votes(scenario: Scenario, sitting: Sitting) -> tuple[pd.DataFrame, pa.Table]:
    """Return the sitting's `rollcalls` and `votes` in Voteview's columns."""
    chamber = sitting.chamber
    random = np.random.default_rng([scenario.seed, sitting.congress, CHAMBERS.index(chamber)])
    count = round(scenario.rollcalls * random.uniform(0.8, 1.2))
    menu = pd.DataFrame(QUESTIONS[chamber])
    agenda = menu.sample(count, replace=True, weights="weight", random_state=random)
    times = np.sort(random.random(count))
    normals, cuts = _cutting_lines(sitting, agenda, random)

    # Rows are roll calls and columns are voters, the president first.
    terms = [sitting.president, *sitting.terms]
    points = np.array([term.member.ideal_point(sitting.polarization) for term in terms])
    chance = 1 / (1 + np.exp(-STEEPNESS * (normals @ points.T - cuts[:, None])))
    is_yea = random.random(chance.shape) < chance
    absence_rates = [1 - PRESIDENTIAL_SHARE, *(term.member.absence_rate for term in sitting.terms)]
    codes = _cast_codes(is_yea, np.array(absence_rates), random)

    starts, ends = np.array([(term.start, term.end) for term in terms]).T
    may_vote = (starts <= times[:, None]) & (times[:, None] < ends)
    # Delegates vote only in the Committee of the Whole.
    is_amendment = (agenda["wording"] == HOUSE_AMENDMENT.wording).to_numpy()
    may_vote &= is_amendment[:, None] | np.array([term.state not in TERRITORIES for term in terms])
    codes[~may_vote] = 0

    rollcall, voter = np.nonzero(may_vote)
    votes = {
        "congress": pa.repeat(sitting.congress, len(voter)),
        "chamber": pa.repeat(chamber, len(voter)),
        "rollnumber": rollcall + 1,
        "icpsr": np.array([term.member.icpsr for term in terms])[voter],
        "cast_code": codes[may_vote],
        "prob": np.round(100 * np.where(is_yea, chance, 1 - chance)[may_vote], 1),
    }
    return _rollcalls(sitting, agenda, times, codes[:, 1:], random), pa.table(votes)


def topics(rollcalls: pd.DataFrame) -> pd.DataFrame:
    """Return the topic of each roll call on a bill or resolution, as a user's table has it."""
    topic = rollcalls["vote_desc"].str.partition(" on ")[2].map(TOPICS)
    keys = rollcalls[["congress", "chamber", "rollnumber"]]
    return keys.assign(scheme="simulated", topic=topic).dropna()


def _cutting_lines(
    sitting: Sitting, agenda: pd.DataFrame, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return each roll call's unit vector toward its yea side, and where along it the line lies."""
    count = len(agenda)
    is_from_left = agenda["sponsor"].map(
        {
            "majority": sitting.majority == LEFT,
            "minority": sitting.majority != LEFT,
            "president": sitting.president.member.caucus == LEFT,
        }
    )
    is_cross_cutting = random.random(count) < CROSS_CUTTING_SHARE
    tilt = np.where(
        is_cross_cutting, random.uniform(-1.6, 1.6, count), random.normal(0, 0.3, count)
    )
    angles = tilt + np.pi * is_from_left.to_numpy(dtype=float)
    is_lopsided = random.random(count) < agenda["lopsided_share"].to_numpy()
    cuts = np.where(is_lopsided, -1.3, random.normal(-0.03, 0.25, count))
    return np.column_stack([np.cos(angles), np.sin(angles)]), cuts


def _cast_codes(
    is_yea: np.ndarray, absence_rates: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    # Below 1 the voter is absent, and the draw is again uniform, so it also says in what way.
    draw = random.random(is_yea.shape) / absence_rates
    # A president states a position or has none.
    draw[:, 0] = np.maximum(draw[:, 0], 0.99)
    limits = np.cumsum([PAIRED_SHARE, ANNOUNCED_SHARE, PRESENT_SHARE])
    manner = np.searchsorted([*limits, 1], draw)
    return np.array([[5, 4, 7, 9, 6], [2, 3, 7, 9, 1]], dtype=np.int8)[is_yea.astype(int), manner]


def _rollcalls(
    sitting: Sitting,
    agenda: pd.DataFrame,
    times: np.ndarray,
    codes: np.ndarray,
    random: np.random.Generator,
) -> pd.DataFrame:
    numbers = np.arange(1, len(agenda) + 1)
    opening = np.datetime64(f"{first_year(sitting.congress)}-01-10")
    dates = opening + (times * 710).astype("timedelta64[D]")
    is_second = dates.astype("datetime64[Y]") > opening.astype("datetime64[Y]")
    yeas, nays = (codes == 1).sum(axis=1), (codes == 6).sum(axis=1)
    # A majority is more than half, but exactly two thirds or three fifths is enough.
    is_carried = (yeas > nays) & (yeas >= (agenda["needs"] * (yeas + nays)).round(6))
    # Several roll calls fall on each bill.
    bills = np.cumsum(random.random(len(agenda)) < 0.4) + 1
    return pd.DataFrame(
        {
            "congress": sitting.congress,
            "chamber": sitting.chamber,
            "rollnumber": numbers,
            "date": dates.astype(str),
            "session": 1 + is_second,
            "clerk_rollnumber": numbers - is_second * (~is_second).sum(),
            "majority_requirement": [
                str(Fraction(share).limit_denominator(5)) for share in agenda["needs"]
            ],
            "yea_count": yeas,
            "nay_count": nays,
            **dict.fromkeys(["nominate_mid_1", "nominate_mid_2"]),
            **dict.fromkeys(["nominate_spread_1", "nominate_spread_2", "nominate_log_likelihood"]),
            "bill_number": [
                f"{prefix}{bill}" for prefix, bill in zip(agenda["prefix"], bills, strict=True)
            ],
            "vote_result": np.where(is_carried, agenda["carried"], agenda["lost"]),
            "vote_desc": list(map(_description, agenda["prefix"], bills)),
            "vote_question": agenda["wording"].to_numpy(),
            "dtl_desc": None,
        }
    )


def _description(prefix: str, bill: int) -> str:
    topic = list(TOPICS)[bill % len(TOPICS)]
    if prefix == "PN":
        return f"Simulated nominee {bill}, of Ohio, to be a Commissioner for {topic}"
    return f"A simulated {'resolution' if prefix == 'HRES' else 'bill'} on {topic}"
