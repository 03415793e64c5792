"""Real histories, read from their files without the warehouse, and how they compare with others'.

Each member's row has a `published` score: Martin and Quinn's, Bailey, Strezhnev and Voeten's, or
Nokken and Poole's.
"""

from zipfile import ZipFile

import numpy as np
import pandas as pd

from tests import by_hand
from tests.udfs.scaling.histories import Votes
from tests.udfs.scaling.trials import read_chamber
from udfs.ballots import ABSTAIN
from udfs.scaling.scalable import two_way_choices

# The Democratic-Republicans, and the Democrats under their three labels.
LEFT_PARTIES = (13, 100, 555, 4000)


def court(data):
    folder, name = data / "legislatures/supreme_court", "SCDB_2020_01_justiceCentered_Citation.csv"
    names = {"term": "term", "caseId": "rollcall", "justice": "member", "majority": "vote"}
    with ZipFile(folder / f"{name}.zip") as archive, archive.open(name) as file:
        votes = pd.read_csv(file, usecols=list(names), encoding="cp1252").rename(columns=names)
    votes["vote"] = votes.vote.map({2: "yea", 1: "nay"})
    published = pd.read_csv(folder / "martin_quinn_justices.csv")
    return _history(votes, published.set_index(["term", "justice"]).post_mn)


def assembly(data, since=1):
    folder = data / "legislatures/un"
    votes = pd.read_csv(folder / "UNVotesPublished.csv.gz", usecols=range(4))
    votes.columns = ["rollcall", "term", "vote", "member"]
    votes["vote"] = votes.vote.map({1: "yea", 2: "abstain", 3: "nay"})
    votes = votes[votes.term >= since].dropna().drop_duplicates(["rollcall", "member"])
    published = pd.read_csv(folder / "IdealpointestimatesAll_Apr2020.csv.gz", encoding="latin-1")
    return _history(votes, published.set_index(["session", "ccode"]).IdealPoint)


def congress(data, congresses=range(1, 119), houses="HS"):
    folder, chambers, rows = data / "voteview", {}, []
    for term, house in ((term, house) for term in congresses for house in houses):
        if not (folder / f"{house}{term:03}_votes.csv.gz").exists():
            continue
        ids, chambers[len(rows)] = read_chamber(folder, f"{house}{term:03}")
        members = pd.read_csv(folder / f"{house}{term:03}_members.csv.gz")
        members = members.drop_duplicates("icpsr").set_index("icpsr").loc[ids].reset_index()
        rows.append(members.assign(chamber=len(rows), house=house, term=term))
    members = pd.concat(rows, ignore_index=True)
    return Votes(
        chambers,
        members.assign(
            person=members.bioguide_id.fillna(members.icpsr.astype(int).astype(str)),
            # A switcher's second id is the larger.
            arrival=members.icpsr,
            party=members.party_code,
            leaning=-1.0 * members.party_code.isin(LEFT_PARTIES),
            published=members.nokken_poole_dim1,
        ),
    )


def _history(votes, published):
    chambers, rows = {}, []
    for term, own in votes.groupby("term"):
        table = by_hand.contested(by_hand.positions(own))
        chambers[term] = two_way_choices(table.replace(0, ABSTAIN).fillna(0).to_numpy(np.int8))
        rows.append(pd.DataFrame({"chamber": term, "term": term, "person": table.index}))
    members = pd.concat(rows, ignore_index=True).assign(house=0, arrival=0, party=0, leaning=0)
    return Votes(chambers, members.join(published.rename("published"), on=["term", "person"]))


def against_published(scores):
    """Measure scores against the published ones. One sign is chosen, for the whole history."""
    pooled = scores.common_score.corr(scores.published)
    terms = scores.groupby("chamber").apply(lambda own: own.score.corr(own.published))
    terms *= np.sign(pooled)
    shares = scores.assign(share=scores.groupby("chamber").score.rank(pct=True))
    shares = shares.groupby(["house", "person", "term"], as_index=False).share.mean()
    pairs = shares.merge(shares.assign(term=shares.term + 1), on=["house", "person", "term"])
    return {
        "terms": terms.count(),
        "pooled": abs(pooled),
        "median_term": terms.median(),
        "lowest_term": terms.min(),
        "terms_under_0.8": (terms < 0.8).sum(),
        "moving_30_percentiles": ((pairs.share_x - pairs.share_y).abs() > 0.3).mean(),
    }


def party_gap_correlations(scores):
    """Return for each house how the gap between the parties follows DW-NOMINATE's."""
    means = scores.groupby(["party_code", "house", "term"])[
        ["common_score", "nominate_dim1"]
    ].mean()
    gaps = (means.loc[200] - means.loc[100]).dropna()
    return gaps.groupby("house").apply(lambda own: own.common_score.corr(own.nominate_dim1))
