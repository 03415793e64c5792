from functools import partial

import duckdb

from tests.running import rollcall
from warehouse.report.chambers import chamber_view
from warehouse.report.figures import agreement, flows
from warehouse.report.reader import Reader


def test_awkward_chambers_get_a_report_beside_the_warehouse(small):
    said = rollcall("report", warehouse=small.path)
    assert "SIMULATED DATA" in said
    page = small.path.with_name("report.html").read_text("utf-8")
    assert ">3rd Senate" in page
    assert ">4th Senate" not in page
    assert "Modularity and changes of majority. Load more successive Congresses" in said
    assert "Modularity and changes of majority" not in page
    assert "lacks a table" not in said


def test_a_partly_loaded_chamber_is_left_out_of_a_figure_or_marked_in_it(small):
    draws = agreement.over_time, agreement.densities, partial(flows.bloc_flows, level="community")
    with duckdb.connect(small.path) as connection:
        assert all("111th Senate" in draw(Reader(connection)).takeaway for draw in draws)
        connection.execute("""
            update chambers set is_partial = true, is_comparable = false
            where congress = 111 and chamber = 'Senate';
            update polarization set is_partial = true where congress = 111 and chamber = 'Senate'
        """)
        for draw in draws:
            takeaway = draw(Reader(connection)).takeaway
            assert "111th Senate" not in takeaway
            assert "th Senate" in takeaway
        titles = [chamber["title"] for chamber in chamber_view(Reader(connection)).chambers]
        assert titles[:2] == ["111th House", "111th Senate (in part)"]
