import numpy as np
import pandas as pd
import pytest

from tests.benchmarks.interval_coverage import Legislature, fit
from udfs.networks.resampling import Mix
from udfs.networks.subsets import fit_subset, fit_subsets

PARTY_LINE, ACROSS = np.repeat([1, -1], 4), np.tile([1, -1], 4)


def standardized(party_line, across):
    """Fit roll calls of two kinds at a mix of 3 to 1, through the models' own entry point."""
    signs = np.repeat([PARTY_LINE, ACROSS], [party_line, across], axis=0).T
    bits = {"voted": signs != 0, "yeas": signs > 0, "contested": signs != 0}
    ballots = pd.DataFrame({k: list(map(bytes, np.packbits(v, axis=1))) for k, v in bits.items()})
    kinds = [("a", 0.75)] * party_line + [("b", 0.25)] * across
    chosen = [{"rollnumber": n, "kind": k, "share": s} for n, (k, s) in enumerate(kinds, start=1)]
    return fit_subsets(
        pd.DataFrame({"contested_rollcalls": [len(chosen)], "chosen": [chosen]}),
        ballots.assign(icpsr=range(8)),
        pd.DataFrame({"icpsr": range(8), "party_code": PARTY_LINE}),
        pd.DataFrame({"min_votes": [1], "seed": [0]}),
    ).iloc[0]


@pytest.mark.parametrize("across", [5, 20, 200])
def test_a_flood_of_one_kind_does_not_move_the_standardized_figure(across):
    # A member's ties are 1 + 2 x 3/4 inside the party and 2 x 1/4 outside it.
    assert standardized(20, across).max_modularity == pytest.approx(2.5 / 3 - 0.5, abs=1e-6)


@pytest.mark.parametrize("across", [0, 4])
def test_a_kind_that_is_missing_or_too_rare_gives_no_figure(across):
    assert "max_modularity" not in standardized(20, across)


@pytest.mark.parametrize("seed", range(3))
def test_a_subset_has_the_maximum_of_the_full_search(seed):
    signs = Legislature("three weak blocs", 50, seed).contested_votes(30)
    found = fit_subset(signs, np.zeros(len(signs)), min_votes=1, seed=0)
    assert found.max_modularity == pytest.approx(fit(signs).max_modularity)


def test_the_interval_of_a_mix_holds_the_truth():
    sharp, loose = (Legislature(blocs, 19, seed=0) for blocs in ("two strong parties", "no blocs"))

    def measure(count):
        signs = np.hstack([sharp.contested_votes(count), loose.contested_votes(6 * count)])
        kinds = np.repeat([0, 1], [count, 6 * count])
        return fit_subset(signs, np.zeros(19), 1, 0, Mix(kinds, np.where(kinds, 1.0, 6.0)))

    truth, fits = measure(1000).max_modularity, [measure(12) for _ in range(40)]
    assert sum(found.modularity_low <= truth <= found.modularity_high for found in fits) >= 36
    assert np.mean([found.modularity_high - found.modularity_low for found in fits]) < 0.15
