"""What the report shows, in order, and how to read each figure."""

from collections.abc import Callable
from dataclasses import dataclass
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
from warehouse.report.reader import Reader
from warehouse.report.style import Drawing

WAUGH, SINCLAIR = "Waugh et al.", "Sinclair et al."
_BY_SIZE = "Each dot is a Congress from the 90th on, and larger dots are more recent."
_STREAMS = (
    "Each column is a Congress, and ribbons follow the people who returned. Colour is the lineage "
    "of a bloc's leading party; pale streams are regional or minority wings."
)


@dataclass(frozen=True)
class Exhibit:
    key: str
    title: str
    guide: str
    draw: Callable[[Reader], Drawing] | None = None
    after: str = ""


HISTORY = [
    Exhibit(
        "polarization",
        "Polarization in Congress",
        "Modularity measures how sharply a chamber's votes divide it into blocs, whatever the "
        "party labels: 0 is no division, and two equal blocs that never agree score 0.5. Intervals "
        "come from resampling the roll calls. Like for like gives every Congress the same mix of "
        "types of vote.",
        history.modularity,
    ),
    Exhibit(
        "party-gap",
        "A second measure: the ideological gap",
        "The distance between the two main parties' means on DW-NOMINATE's first dimension, which "
        "is Voteview's own measure. It tracks where members stand; modularity, how they voted.",
        history.party_gap,
    ),
]

ANY_CHAMBER = [
    Exhibit(
        "heatmap",
        "Who agrees with whom",
        "Each row and column is a member, ordered by community and then solidarity; the strips "
        "show party. Agreement is on contested roll calls. Grey marks a pair that shared none, "
        "and speckled rows are members who cast few votes.",
    ),
    Exhibit(
        "scores",
        "Divisiveness and solidarity",
        "Divisiveness is how much a member could add to the chamber's division; it leans to the "
        "minority party. Solidarity is how closely they line up with their own community. Hover "
        "for names.",
    ),
]

BLOCS = [
    Exhibit(
        "communities",
        "Voting communities through time",
        f"{_STREAMS} A community can hold members of any party.",
        partial(flows.bloc_flows, level="community"),
    ),
    Exhibit(
        "factions",
        "Factions of the two main parties",
        f"{_STREAMS} A party is split only where its wings vote measurably differently.",
        partial(flows.bloc_flows, level="faction"),
    ),
]

MODULARITY_PAPER = [
    Exhibit(
        "waugh-1",
        "Modularity and NOMINATE",
        "Distances are between the two main parties' means in two dimensions, as in the paper. "
        "They overweight the second dimension, so read trends from the ideological gap instead.",
        history.against_nominate,
        f"{WAUGH}, figure 1",
    ),
    Exhibit(
        "waugh-2",
        "How much of the division is party",
        "At 100%, no grouping of the members divides the chamber better than their party labels.",
        history.party_share,
        f"{WAUGH}, figure 2",
    ),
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
        "Each figure that the papers print and that can be checked, computed again under their "
        "own conventions and samples (left, and the counts above) and under the method as their "
        "text describes it (right). The table lists the main claims first.",
        scoreboard.scoreboard,
    )
]

SECTIONS = {
    "History": HISTORY,
    "Any chamber": ANY_CHAMBER,
    "Blocs": BLOCS,
    WAUGH: MODULARITY_PAPER,
    SINCLAIR: AGREEMENT_PAPER,
    "Replication": REPLICATION,
}
