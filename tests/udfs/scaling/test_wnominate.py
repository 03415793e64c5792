import numpy as np
import pytest

from udfs.scaling.scalable import UnscalableError
from udfs.scaling.wnominate import wnominate


def planted(seed, members=80, rollcalls=400, noise=0.15):
    """Simulate votes with quadratic utility, so not from the model that is fitted."""
    random = np.random.default_rng(seed)
    radius, angle = np.sqrt(random.random(members)), random.uniform(0, 2 * np.pi, members)
    points = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    direction = random.normal(0, 0.6, rollcalls)
    lean = points @ [np.cos(direction), np.sin(direction)] - random.uniform(-0.6, 0.6, rollcalls)
    votes = np.sign(lean + random.normal(0, noise, lean.shape)) * random.choice([-1, 1], rollcalls)
    return points, (votes * (random.random(lean.shape) > 0.1)).astype(np.int8)


@pytest.mark.parametrize("seed", range(4))
def test_planted_points_are_recovered(seed):
    points, signs = planted(seed)
    scaling = wnominate(signs)
    first, second = np.abs(np.diag(np.corrcoef(points.T, scaling.points.T), 2))
    assert first > 0.98
    assert second > 0.95
    assert np.linalg.norm(scaling.points, axis=1).max() < 1 + 1e-12
    assert scaling.errors.sum() < scaling.one_dimension_errors.sum() < scaling.minority_votes.sum()


def test_noisier_votes_fit_worse_and_lower_beta():
    clean, noisy = (wnominate(planted(0, noise=noise)[1]) for noise in (0.05, 0.6))
    assert clean.beta > noisy.beta
    assert clean.errors.sum() < noisy.errors.sum()
    assert clean.log_likelihood.sum() > noisy.log_likelihood.sum()


def test_votes_and_minorities_are_counted():
    _, signs = planted(0, members=20, rollcalls=100)
    signs[:, :5] = 1
    yeas, nays = (signs == 1).sum(axis=0), (signs == -1).sum(axis=0)
    is_split = (yeas > 0) & (nays > 0)
    scaling = wnominate(signs)
    assert scaling.rollcalls == is_split.sum() == 95
    assert scaling.votes.sum() == (yeas + nays)[is_split].sum()
    assert scaling.minority_votes.sum() == np.minimum(yeas, nays).sum()


def test_order_and_the_wording_of_questions_do_not_move_the_points():
    _, signs = planted(1)
    random = np.random.default_rng(0)
    members, rollcalls = map(random.permutation, signs.shape)
    reworded = signs[members][:, rollcalls] * random.choice([-1, 1], 400).astype(np.int8)
    points = wnominate(signs).points
    np.testing.assert_array_equal(wnominate(signs).points, points)
    np.testing.assert_allclose(wnominate(reworded).points, points[members], atol=0.005)


def test_a_member_needs_twenty_votes():
    _, signs = planted(2)
    for member, votes in enumerate([0, 19, 20]):
        signs[member] = np.arange(400) < votes
    assert wnominate(signs).is_scaled.tolist() == [False, False] + [True] * 78


def test_members_who_never_voted_with_the_rest_are_not_placed_among_them():
    _, signs = planted(3)
    signs[:15, 100:] = 0
    signs[15:, :100] = 0
    assert wnominate(signs).is_scaled.tolist() == [False] * 15 + [True] * 65


@pytest.mark.parametrize("shape", [(0, 0), (1, 400), (9, 400), (80, 0), (80, 19)])
def test_too_small_a_chamber_is_refused(shape):
    with pytest.raises(UnscalableError, match="Fewer than 10 members"):
        wnominate(planted(0)[1][: shape[0], : shape[1]])


def test_pure_party_line_voting_is_refused():
    signs = np.outer([1] * 12 + [-1] * 8, [1, -1] * 20).astype(np.int8)
    with pytest.raises(UnscalableError, match="too regular"):
        wnominate(signs)
