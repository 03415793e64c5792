import numpy as np
import pytest
from scipy.stats import norm

from udfs.scaling.spatial_voting import Parameters, climb, derivatives, margins

BLOCKS = Parameters._fields


def log_likelihoods(signs, parameters):
    """The model's formula, written out in double precision."""
    weights = np.array([0.5, np.exp(parameters.log_weights.item())])
    midpoints, spreads = parameters.rollcalls[:, :2], parameters.rollcalls[:, 2:]
    yea, nay = (
        np.exp(-((weights * (parameters.points[:, None] - outcomes)) ** 2).sum(axis=2) / 2)
        for outcomes in (midpoints + spreads, midpoints - spreads)
    )
    return np.abs(signs) * norm.logcdf(signs * np.exp(parameters.log_beta) * (yea - nay))


def random_chamber(seed, members=70, rollcalls=300):
    random = np.random.default_rng(seed)
    return random.integers(-1, 2, (members, rollcalls), dtype=np.int8), Parameters(
        points=random.uniform(-0.7, 0.7, (members, 2)),
        rollcalls=random.uniform(-0.7, 0.7, (rollcalls, 4)),
        log_beta=np.log([[12.0]]),
        log_weights=np.log([[0.3]]),
    )


def test_a_margin_is_the_difference_of_two_gaussian_utilities():
    # The members sit on the yea outcome, 2 from the nay outcome: 10 (1 - exp(-(0.5 * 2)² / 2)).
    parameters = Parameters(
        np.ones((3, 1)), np.array([[0.0, 1.0]]), np.log([[10.0]]), np.empty((1, 0))
    )
    found = margins(np.array([[1], [-1], [0]], dtype=np.int8), parameters)
    assert found.ravel() == pytest.approx([3.93469, -3.93469, 0], abs=1e-5)


@pytest.mark.parametrize(("block", "axis"), list(zip(BLOCKS, [1, 0, None, None], strict=True)))
def test_likelihood_and_gradient_match_the_formula_and_its_differences(block, axis):
    signs, parameters = random_chamber(0)
    rows = getattr(parameters, block)

    def by_row(shift):
        return log_likelihoods(signs, parameters._replace(**{block: rows + shift})).sum(axis=axis)

    likelihood, gradient, _ = derivatives(signs, parameters, block)
    differences = [(by_row(step) - by_row(-step)) / 2e-6 for step in 1e-6 * np.eye(rows.shape[1])]
    np.testing.assert_allclose(likelihood, by_row(0), rtol=1e-5)
    np.testing.assert_allclose(gradient, np.column_stack(differences), rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("block", BLOCKS)
def test_climbing_raises_the_likelihood_and_stays_in_the_circle(block, seed):
    signs, start = random_chamber(seed, members=20, rollcalls=30)
    end = climb(signs, start, block, steps=8)
    assert log_likelihoods(signs, end).sum() > log_likelihoods(signs, start).sum()
    assert np.linalg.norm(np.vstack([end.points, end.rollcalls[:, :2]]), axis=1).max() < 1 + 1e-12


@pytest.mark.parametrize(("block", "start"), [("log_beta", 6.0), ("log_weights", 0.6)])
def test_beta_and_the_weight_are_recovered_when_all_else_is_known(block, start):
    _, truth = random_chamber(1)
    chance = np.exp(log_likelihoods(np.ones((70, 300)), truth))
    signs = np.where(np.random.default_rng(2).random(chance.shape) < chance, 1, -1).astype(np.int8)
    found = climb(signs, truth._replace(**{block: np.log([[start]])}), block, steps=8)
    assert getattr(found, block) == pytest.approx(getattr(truth, block), abs=0.05)


def test_a_member_on_the_rim_slides_to_its_best_point():
    _, parameters = random_chamber(3, members=1)
    beyond = parameters._replace(points=np.array([[1.1, 1.1]]))
    signs = np.sign(margins(np.ones((1, 300), dtype=np.int8), beyond)).astype(np.int8)
    angles = np.linspace(0, np.pi / 2, 500)
    rim = np.column_stack([np.cos(angles), np.sin(angles)])
    best = rim[log_likelihoods(signs, parameters._replace(points=rim)).sum(axis=1).argmax()]
    found = climb(signs, parameters._replace(points=rim[:1]), "points", steps=20)
    assert found.points[0] == pytest.approx(best, abs=0.01)
