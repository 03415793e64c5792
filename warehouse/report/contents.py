"""What the report shows, in order, and how to read each figure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from warehouse.report.figures import (
    agreement,
    flows,
    history,
    network,
    reelection,
    scoreboard,
    switches,
)
from warehouse.report.legislature import Legislature
from warehouse.report.reader import Reader
from warehouse.report.style import Drawing

WAUGH, SINCLAIR = "Waugh et al.", "Sinclair et al."
_BY_SIZE = "Each dot is a Congress from the 90th on, and larger dots are more recent."
_STREAMS = (
    "Each column is a {term}, divided among its blocs. Ribbons follow the members who came back: "
    "pale for those who stayed in their bloc, and strong for those who left it for another."
)


@dataclass(frozen=True)
class Exhibit:
    """A figure. One without `draw` shows the chosen chamber. A guide's {term} is filled in."""

    key: str
    title: str
    guide: str
    draw: Callable[[Reader], Drawing] | None = None
    after: str = ""


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    exhibits: list[Exhibit]
    opening: str = ""


TIMELINE = Exhibit(
    "polarization",
    "Polarization over time",
    "Each point is a {term}, and the shading is its 95% interval. A higher modularity means that "
    "the votes split the members into sharper camps, whatever their labels.",
    history.modularity,
)
PARTY_GAP = Exhibit(
    "party-gap",
    "A second measure: the ideological gap",
    "The distance between the two main parties' averages on DW-NOMINATE, which is Voteview's scale "
    "from left (-1) to right (1). It tracks where members stand; modularity tracks how they voted.",
    history.party_gap,
)
PARTY_SHARE = Exhibit(
    "party-share",
    "How much of the division is party",
    "At 100%, no grouping of the members divides the chamber better than their party labels.",
    history.party_share,
)

CAREER = Exhibit(
    "career",
    "The marked member's career",
    "Each dot is the member's place in one {term}, with its 95% interval, on a scale common to all "
    "{terms}. Higher here is further right in the next figure, but the numbers differ: zero is "
    "the average of all members over time. Those who serve in several {terms} tie the scale "
    "together, so it cannot show everyone moving at once, and it is rough over many decades. "
    "Choose a dot to see that chamber.",
)
IDEAL_POINTS = Exhibit(
    "ideal-points",
    "Where each member stands",
    "An ideal point is a member's place on the chamber's main line of division, estimated from "
    "their votes. Zero is the average member, and places do not compare across chambers or "
    "{terms}. Members whose intervals overlap may be in either order. The median is the member "
    "whose vote makes a majority when all vote in this order. A hollow dot is a member whom no one "
    "place describes, because they often vote with both ends against the middle.",
)
_PIVOTS = (
    " Left is negative. The filibuster pivot's vote ends a debate for the president's side, and "
    "the veto pivot's overrides the president."
)
ANY_CHAMBER = [
    Exhibit(
        "heatmap",
        "Who agrees with whom",
        "Each row and each column is a member, and a cell is the share of their contested votes "
        "on which the two agreed. Members are in order of community, and then of solidarity. Grey "
        "marks a pair who shared no vote, and speckled rows are members who cast few.",
    ),
    Exhibit(
        "scores",
        "Divisiveness and solidarity",
        "Each dot is a regular voter. Those further right do more to divide the chamber, which "
        "comes more easily to a minority. Those higher up keep closer to their own community.",
    ),
    Exhibit(
        "topics",
        "Polarization by topic or type of vote",
        "Modularity on each one's contested votes, where there are at least 10, with its 95% "
        "interval. The dotted line is the chamber on all of its votes. A topic with few votes has "
        "a wide interval and tends to score high, so compare topics by their intervals.",
    ),
]

COMMUNITIES = Exhibit(
    "communities",
    "Voting communities through time",
    f"{_STREAMS} A community is a camp found from the votes alone.",
    partial(flows.bloc_flows, level="community"),
)
FACTIONS = Exhibit(
    "factions",
    "Factions of the two main parties",
    f"{_STREAMS} A party is split only where its wings vote measurably differently.",
    partial(flows.bloc_flows, level="faction"),
)

MODULARITY_PAPER = [
    Exhibit(
        "waugh-1",
        "Modularity and NOMINATE",
        "Each series is rescaled so that its lowest value is 0 and its highest is 1; a hover gives "
        "the real value. Distances are between the two main parties' means in two dimensions, as "
        "in the paper. They overweight the second dimension, so read trends from the ideological "
        "gap instead.",
        history.against_nominate,
        f"{WAUGH}, figure 1",
    ),
    replace(PARTY_SHARE, key="waugh-2", after=f"{WAUGH}, figure 2"),
    Exhibit(
        "waugh-3",
        "Modularity and changes of majority",
        "The paper finds changes likeliest at medium modularity. The peak is sought among the "
        "middle 90% of Congresses, because the ends of the curve rest on very few.",
        switches.switch_curves,
        f"{WAUGH}, figure 3",
    ),
    Exhibit(
        "waugh-4",
        "Divisiveness, solidarity and re-election",
        "LOESS surfaces over House members from the 56th Congress on, in cells of five or more. "
        "Divisiveness is the paper's raw score, rescaled to 0–1: its highest values belong to "
        "members who hardly voted, such as those who died or resigned.",
        reelection.surfaces,
        f"{WAUGH}, figure 4",
    ),
    Exhibit(
        "waugh-5",
        "Divisiveness against solidarity, over all Houses",
        "Each House member from the 56th Congress on counts once a term, in cells 0.01 wide.",
        reelection.scatters,
        f"{WAUGH}, figure 5",
    ),
]

AGREEMENT_PAPER = [
    Exhibit(
        "sinclair-1",
        "The Senate as a network",
        "Springs pull together regular voters who agree on contested roll calls. Lines join pairs "
        "that agree over 40% of the time, thicker for more. Dots grow with centrality, which "
        "favours the majority and is not influence. Each party's most bipartisan are named.",
        network.senate_network,
        f"{SINCLAIR}, figure 1",
    ),
    Exhibit(
        "sinclair-2",
        "Agreement within and between parties",
        "The mean over pairs of members, on all roll calls, from the 90th Congress on. "
        "Independents count with their caucus.",
        agreement.over_time,
        f"{SINCLAIR}, figure 2",
    ),
    *(
        Exhibit(
            f"sinclair-{number}",
            f"Majority size and agreement of {pairs}",
            _BY_SIZE,
            partial(agreement.by_majority_size, column=column, model=model, pairs=pairs),
            f"{SINCLAIR}, figure {number}",
        )
        for number, column, model, pairs in (
            (3, "majority_pairs", "h2_1_majority_pairs", "majority pairs"),
            (4, "minority_pairs", "h2_1_minority_pairs", "minority pairs"),
            (5, "cross_party", "h2_2_cross_party", "opposite-party pairs"),
        )
    ),
    Exhibit(
        "sinclair-6",
        "The spread of agreement",
        "One solid and one dotted line for each Congress from the 90th on, on all roll calls. "
        "Darker lines are more recent. Overlap is the area that a Congress's two curves share.",
        agreement.densities,
        f"{SINCLAIR}, figure 6",
    ),
]

REPLICATION = [
    Exhibit(
        "scoreboard",
        "Replication scoreboard",
        "Each number or finding that the papers print is a claim, and is computed again here. The "
        "first panel and the counts above follow the conventions that the authors turn out to have "
        "used. The second follows the method as their text describes it.",
        scoreboard.scoreboard,
    )
]


def sections(body: Legislature) -> list[Section]:
    """Put the general findings first. Only Congress has the papers' figures behind them."""
    parties = [PARTY_GAP] if body.is_congress else [PARTY_SHARE] * body.has_parties
    ideal_points = replace(IDEAL_POINTS, guide=IDEAL_POINTS.guide + _PIVOTS * body.is_congress)
    general = [
        Section("history", "Over time", [TIMELINE, *parties]),
        Section("any-chamber", "Members and topics", [CAREER, ideal_points, *ANY_CHAMBER]),
        Section("blocs", "Blocs", [COMMUNITIES, *[FACTIONS] * body.has_parties]),
    ]
    papers = [
        Section(
            "waugh",
            "Research: modularity",
            MODULARITY_PAPER,
            "The rest of this page is for researchers. It redraws the figures of the two papers "
            "that the methods come from, and checks their results. In the first paper, Waugh, Pei, "
            "Fowler, Mucha and Porter proposed modularity as a measure of polarization.",
        ),
        Section(
            "sinclair",
            "Research: agreement",
            AGREEMENT_PAPER,
            "In the second paper, Sinclair, Masket, Victor and Koger studied how often pairs of "
            "members vote alike, within a party and across the two.",
        ),
        Section("replication", "Research: replication", REPLICATION),
    ]
    return general + papers * body.is_congress
