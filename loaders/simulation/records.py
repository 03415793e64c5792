"""Simulated people, elections and years as rows in the layouts of the real files."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from loaders.simulation.history import Race, Sitting
from loaders.simulation.people import Member
from loaders.simulation.scenario import INDEPENDENT, LEFT, RIGHT, Scenario
from loaders.simulation.states import ALPHABETICAL_RANK, NATION, TERRITORIES
from loaders.sources.congress import first_year

Rows: TypeAlias = Iterator[dict[str, Any]]

PARTY_NAMES = {LEFT: "Democrat", RIGHT: "Republican", INDEPENDENT: "Independent"}
TURNOUT = 200_000
UNOPPOSED_SHARE = 0.9
"""A party that would win this much draws no opponent."""


def members(sitting: Sitting) -> Rows:
    """Voteview's `members`. NOMINATE is fixed for an id; Nokken-Poole is the true ideal point."""
    for term in [sitting.president, *sitting.terms]:
        member, is_president = term.member, term.state == NATION
        career = member.ideal_point(member.first_polarization)
        current = (None, None) if is_president else member.ideal_point(sitting.polarization)
        yield {
            "congress": sitting.congress,
            "chamber": "President" if is_president else sitting.chamber,
            "icpsr": member.icpsr,
            "state_icpsr": term.state.icpsr,
            "district_code": term.district,
            "state_abbrev": term.state.abbreviation,
            "party_code": member.party_code,
            "occupancy": term.occupancy,
            "last_means": term.last_means,
            "bioname": f"{member.surname}, {'President' if is_president else 'Member'}",
            "bioguide_id": member.bioguide_id,
            "born": member.born,
            "died": None,
            "nominate_dim1": career[0],
            "nominate_dim2": career[1],
            "nominate_log_likelihood": None,
            "nominate_geo_mean_probability": None,
            "nominate_number_of_votes": None,
            "nominate_number_of_errors": None,
            "conditional": None,
            "nokken_poole_dim1": current[0],
            "nokken_poole_dim2": current[1],
        }


def parties(members: pd.DataFrame) -> pd.DataFrame:
    """Voteview's `parties`, from its `members`."""
    return (
        members.drop_duplicates(["congress", "chamber", "icpsr"])
        .assign(party_name=lambda table: table["party_code"].map(PARTY_NAMES))
        .groupby(["congress", "chamber", "party_code", "party_name"], as_index=False)
        .agg(
            n_members=("icpsr", "size"),
            **{
                f"nominate_dim{dimension}_{average}": (f"nominate_dim{dimension}", average)
                for average in ("median", "mean")
                for dimension in (1, 2)
            },
        )
        .round(3)
    )


def legislators(people: list[Member]) -> Rows:
    """The congress-legislators columns that describe a person."""
    for member in people:
        yield {
            "last_name": member.surname,
            "first_name": "Member",
            **dict.fromkeys(["middle_name", "suffix", "nickname"]),
            "full_name": _full_name(member),
            "birthday": f"{member.born}-07-01",
            "gender": member.gender,
            "bioguide_id": member.bioguide_id,
            "icpsr_id": member.icpsr,
        }


def economy(scenario: Scenario) -> pd.DataFrame:
    """A random walk of output, prices and debt, from four years before the first Congress."""
    years = range(first_year(scenario.congresses.start) - 4, first_year(scenario.congresses.stop))
    random = np.random.default_rng([scenario.seed, 0, 1])
    growth, inflation, borrowing = random.normal([0.02, 0.02, 0], 0.02, (len(years), 3)).T
    return pd.DataFrame(
        {
            "year": years,
            "gdp_billions": 200 * np.exp(np.cumsum(growth + inflation)),
            "cpi": 20 * np.exp(np.cumsum(inflation)),
            "debt_pct_gdp": 60 * np.exp(np.cumsum(2 * borrowing)),
        }
    ).round(2)


def jacobson_returns(sitting: Sitting) -> Rows:
    """Jacobson's layout: a row per race, from the Democrats' side."""
    for race in sitting.races:
        yield {
            "year": first_year(sitting.congress) - 1,
            "stcd": 100 * ALPHABETICAL_RANK[race.state] + race.district,
            "inc": _jacobson_incumbency(race),
            "pwin": int(race.winner.caucus == LEFT),
            "dv": _percent_if_opposed(race.share),
            "dvp": _percent_if_opposed(race.last_share),
            **dict.fromkeys(["fr", "po1", "po2"]),
            "redist": 0,
            **dict.fromkeys(["dexp", "rexp"]),
            "dpres": round(100 * race.presidential_share, 2),
            **dict.fromkeys(["switchb", "switcha"]),
        }


def mit_returns(sitting: Sitting) -> Rows:
    """The MIT Election Lab's layout: a row per candidate."""
    for race in sitting.races:
        left_votes = round(TURNOUT * race.share)
        tallies = {LEFT: left_votes, RIGHT: TURNOUT - left_votes}
        if _percent_if_opposed(race.share) is None:
            tallies = {race.winner.caucus: tallies[race.winner.caucus]}
        names = {
            member.caucus: _full_name(member) for member in (race.incumbent, race.winner) if member
        }
        for party_code, votes in tallies.items():
            yield {
                "year": first_year(sitting.congress) - 1,
                "state": race.state.name.upper(),
                "state_po": race.state.abbreviation,
                **dict.fromkeys(["state_fips", "state_cen"]),
                "state_ic": race.state.icpsr,
                "office": "US HOUSE",
                "district": race.district,
                "stage": "GEN",
                "runoff": "FALSE",
                "special": "FALSE",
                "candidate": names.get(party_code, "Invented Challenger").upper(),
                "party": PARTY_NAMES[party_code].upper(),
                "writein": "FALSE",
                "mode": "TOTAL",
                "candidatevotes": votes,
                "totalvotes": sum(tallies.values()),
                "unofficial": "FALSE",
                "version": None,
                "fusion_ticket": "FALSE",
            }


def planted_members(sitting: Sitting) -> Rows:
    """The rows of `Truth.members`."""
    for term in sitting.terms:
        member = term.member
        dim1, dim2 = member.ideal_point(sitting.polarization)
        yield {
            "congress": sitting.congress,
            "chamber": sitting.chamber,
            "icpsr": member.icpsr,
            "bioguide_id": member.bioguide_id,
            "state": term.state.abbreviation,
            "party_code": member.party_code,
            "caucus_party_code": member.caucus,
            "is_delegate": term.state in TERRITORIES,
            "bloc": member.bloc,
            "dim1": dim1,
            "dim2": dim2,
        }


def _full_name(member: Member) -> str:
    return f"Member {member.surname}"


def _jacobson_incumbency(race: Race) -> int:
    """1 and 0 are Democratic and Republican incumbents, 2 and 3 their open seats, 4 a new one."""
    if race.incumbent:
        return int(race.incumbent.caucus == LEFT)
    if race.last_share is None:
        return 4
    return 2 if race.last_share > 0.5 else 3


def _percent_if_opposed(share: float | None) -> float | None:
    if share is None or max(share, 1 - share) >= UNOPPOSED_SHARE:
        return None
    return round(100 * share, 2)
