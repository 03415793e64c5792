"""The stored macro `bloc_test`."""

from itertools import combinations

import duckdb
import numpy as np
import pytest

from tests.benchmarks.bloc_calibration import p_values
from tests.benchmarks.group_finding import party

HOUSE = "congress = 90 and chamber = 'House'"


def results(connection, listed, scope="90, 'House'"):
    return connection.sql(f"with listed as ({listed}) from bloc_test({scope}, 'listed')").df()


def test_p_values_match_an_enumeration_of_every_list(demo):
    signs, _ = party(1, spread=2.5, size=9, rollcalls=80)
    is_cast = signs != 0
    lines = is_cast * signs.sum(axis=0) / is_cast.sum(axis=0)
    left = np.array(
        [s - line * (s @ line) / (line @ line) for s, line in zip(signs, lines, strict=True)]
    )
    left /= np.sqrt((left**2).sum(axis=1, keepdims=True) + 4)
    lists = list(combinations(range(9), 3))
    totals = np.array([sum(left[a] @ left[b] for a, b in combinations(own, 2)) for own in lists])
    exact = (totals >= totals[:, None]).mean(axis=1)
    assert p_values(demo, signs, lists) == pytest.approx(exact, abs=0.05)


def test_seven_allies_are_told_from_seven_mavericks(demo):
    signs, _ = party(0, spread=1.2, size=60, groups=(7,), mavericks=7, rollcalls=400)
    allies, mavericks = p_values(demo, signs, [range(7), range(53, 60)])
    assert allies < 0.01
    assert mavericks > 0.05


def test_the_planted_south_is_a_bloc_and_random_lists_of_any_size_are_not(demo):
    found = results(
        demo,
        f"""
        select icpsr, 'South' from faction_members where {HOUSE} and label = 'Southern Democrat'
        union all (
            select icpsr, range::varchar from member_scores, range(60) where {HOUSE}
            qualify row_number() over (partition by range order by md5(range || icpsr::varchar))
                <= [2, 3, 5, 7, 20][range % 5 + 1]
        )
        """,
    ).set_index("group_name")
    assert found.p_value["South"] == 0.001
    chance = found.p_value.drop("South")
    # 9 is the 99.9th percentile of 60 tests at the 5% level.
    assert (chance <= 0.05).sum() <= 9
    assert 0.38 < chance.mean() < 0.62


def test_a_whole_party_has_no_one_to_be_compared_with(demo):
    found = results(demo, f"select icpsr from members where {HOUSE} and party_code = 200")
    assert found.p_value.tolist() == [1]


@pytest.mark.parametrize(
    ("listed", "scope", "message"),
    [
        (f"select min(icpsr) from member_scores where {HOUSE}", "90, 'House'", "needs two members"),
        ("select 1 where false", "90, 'House'", "listed has no rows"),
        ("select 'Nobody Atall'", "90, 'House'", "No member of House 90 fits"),
        (
            f"select icpsr from member_scores where {HOUSE}",
            "null, 'House'",
            "Give a congress and a chamber",
        ),
    ],
)
def test_refusals(demo, listed, scope, message):
    with pytest.raises(duckdb.InvalidInputException, match=message):
        results(demo, listed, scope)
