import pytest

from tests.warehouse.small_history import rows


@pytest.mark.parametrize("analysis", ["ideology_scores", "pivots", "cutting_lines"])
def test_a_chamber_with_few_votes_is_listed_as_skipped(small_original, analysis):
    assert rows(
        small_original / "congress.duckdb",
        f"""
        select congress from meta.skipped
        where analysis = '{analysis}' and reason like 'Fewer than 5 members%' and congress < 100
        order by all
        """,
    ) == [(1,), (2,), (3,), (4,), (6,)]
