"""Ideal points and communities of real legislatures, against what their students have published.

`pytest -s` prints the figures in docs/guide/legislatures.md.
"""

import gzip

import numpy as np
import pandas as pd
import pytest

from tests import by_hand
from udfs.ballots import ABSTAIN
from udfs.networks.slices import fit_slice
from udfs.scaling.chambers import scale_slice


@pytest.fixture
def folder(real_data):
    return real_data / "legislatures"


def signs_of(table):
    return by_hand.contested(table).replace(0, ABSTAIN).fillna(0).to_numpy(np.int8)


def correlation(table, published):
    """Return Pearson's r, whose sign means nothing."""
    rows = np.arange(len(table))
    members = scale_slice(rows, signs_of(table), np.full(len(rows), np.nan), True, 1)
    return abs(members.score.set_axis(table.index).corr(published))


@pytest.mark.parametrize("term", [1, 2])
def test_the_european_parliament_against_hix_noury_and_roland(folder, term):
    folder /= "european_parliament"
    wide = pd.read_csv(folder / f"rcv_ep{term}.txt.gz", encoding="latin-1", index_col="MEPID")
    codes = wide.filter(regex=r"^V\d")
    with gzip.open(folder / "mep_info_26Jul11.xls.gz") as book:
        published = pd.read_excel(book, f"EP{term}", index_col=0, engine="calamine")
    scores = pd.to_numeric(published["NOM-D1"], errors="coerce")
    found = correlation((3 - 2 * codes).where(codes.isin([1, 2])), scores)
    print(found)
    assert found >= 0.9


def test_the_commons_of_2010_put_the_coalition_together(folder):
    divisions = pd.read_csv(folder / "commons/votematrix-2010.dat.gz", sep="\t", encoding="latin-1")
    codes = divisions.filter(like="mpid").T
    table = np.sign(3 - codes).where(codes.isin([1, 2, 4, 5]))
    roster = pd.read_csv(
        folder / "commons/votematrix-2010.txt.gz", sep="\t", skiprows=19, encoding="latin-1"
    )
    fit = fit_slice(signs_of(table), min_votes=1, seed=1)
    party_of = roster.set_index("mpid" + roster.mpid.astype(str)).party
    counts = pd.crosstab(
        party_of[table.index[fit.is_in_network]].to_numpy(), fit.network.communities
    )
    print(counts)
    shares = counts[1] / counts.sum(axis=1)
    assert min(shares["Con"], shares["LDem"]) > 0.98
    assert shares["Lab"] < 0.02
