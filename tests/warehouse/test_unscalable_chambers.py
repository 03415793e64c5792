import duckdb
import pytest

from tests.warehouse.small_history import rows


@pytest.mark.parametrize(
    "analysis", ["ideology_scores", "pivots", "cutting_lines", "ideology_fits"]
)
def test_a_chamber_with_few_votes_is_listed_as_skipped(small_original, analysis):
    assert rows(
        small_original / "congress.duckdb",
        f"""
        select congress from meta.skipped
        where analysis = '{analysis}' and reason like 'Fewer than 5 members%' and congress < 100
        order by all
        """,
    ) == [(1,), (2,), (3,), (4,), (6,)]


def test_a_chamber_without_scores_has_no_draws_and_says_why(small_original):
    with pytest.raises(duckdb.InvalidInputException, match=r"has no scores\. Fewer than 5 members"):
        rows(small_original / "congress.duckdb", "from ideology_draws(1, null)")
