from tests.running import rollcall


def test_awkward_chambers_get_a_report_beside_the_warehouse(small):
    assert "SIMULATED DATA" in rollcall("report", warehouse=small.path)
    page = small.path.with_name("report.html").read_text("utf-8")
    assert ">3rd Senate" in page
    assert ">4th Senate" not in page
    assert "Not drawn. Load more successive Congresses" in page
    assert "lacks a table" not in page
