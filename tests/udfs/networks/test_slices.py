import subprocess
import sys

import duckdb
import numpy as np
import pytest

from udfs.networks.limits import MAX_MEMBERS
from udfs.networks.slices import fit_slice, vote_signs
from warehouse.functions import register_functions

TWO_PAIRS = "(1, 1, true), (2, 1, true), (3, 1, false), (4, 1, false)"


def scores(votes, min_votes=1):
    connection = duckdb.connect()
    register_functions(connection)
    return connection.sql(f"""
        select unnest(
            fit_votes(list(member), list(rollcall), list(is_yea), {min_votes}, 1), recursive := true
        )
        from (values {votes}) as votes(member, rollcall, is_yea)
    """).fetchall()


def test_two_opposed_pairs_have_the_scores_derived_by_hand():
    # B / 2m has one positive eigenvalue, 1/4, with entries of 1/2 in its vector.
    expected = [(member, (member + 1) // 2, 0.25, 1, 1, 4, 0.5) for member in (1, 2, 3, 4)]
    assert np.allclose([row[:7] for row in scores(TWO_PAIRS)], expected)


def test_absences_and_repeats_change_nothing():
    assert scores(TWO_PAIRS + ", (5, 1, null), (null, 1, true), (1, 1, true)") == scores(TWO_PAIRS)


def test_a_slice_with_no_tie_has_no_scores():
    assert scores("(1, 1, true), (2, 1, false)") == []
    assert scores(TWO_PAIRS, min_votes=2) == []
    assert scores("(1, 1, null)") == []


def test_solidarity_is_null_in_a_single_community():
    assert [row[3] for row in scores("(1, 1, true), (2, 1, true), (3, 1, true)")] == [None] * 3


def test_each_group_is_a_slice_of_its_own():
    connection = duckdb.connect()
    register_functions(connection)
    sizes = connection.sql("""
        select size, len(fit_votes(list(member), list(1), list(member % 2 = 0), 1, 1))
        from range(1, 7) as sizes(size), range(size) as members(member)
        group by size order by size
    """).fetchall()
    assert sizes == [(1, 0), (2, 0), (3, 2), (4, 4), (5, 5), (6, 6)]


def test_a_yea_with_a_nay_is_no_vote():
    ids, signs = vote_signs([7, 7, 7, 3], [1, 1, 2, 2], [True, False, True, False])
    assert (ids.tolist(), signs.tolist()) == ([3, 7], [[0, -1], [0, 1]])


def test_a_tie_to_someone_with_too_few_votes_does_not_count():
    signs = np.array([[1, 1], [1, 1], [-1, -1], [-1, 0]], np.int8)
    assert fit_slice(signs, 2, seed=1).is_in_network.tolist() == [True, True, False, False]


def test_too_many_members_are_refused():
    members = np.arange(MAX_MEMBERS + 1)
    with pytest.raises(ValueError, match="3,001 members"):
        vote_signs(members, members * 0, members > 0)


def test_registering_imports_no_numerics():
    program = (
        "import sys, duckdb, warehouse; warehouse.functions.register_functions(duckdb.connect());"
        "print({'pandas', 'pyarrow', 'scipy', 'igraph', 'udfs.networks.slices'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
