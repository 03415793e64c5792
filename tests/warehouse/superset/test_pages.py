"""The pages' queries, without Superset, so that a renamed column is noticed by `make test`."""

import jinja2
import pytest

from warehouse.superset.server import dashboards

PAGES = {page.slug: page for page in dashboards.read()}
# A roll call need have no defector, and need not be on a bill.
MAY_BE_EMPTY = ("Defectors", "Roll calls on this bill")


def result(connection, page, name, **filters):
    [chart] = [chart for chart in page.charts if chart["name"] == name]
    templates = jinja2.Environment()
    templates.filters["where_in"] = str
    return connection.sql(
        templates.from_string(page.query(chart)).render(filter_values=filters.get)
    )


@pytest.mark.parametrize("slug", PAGES)
def test_every_chart_has_rows_before_anything_is_chosen(demo, slug):
    for chart in PAGES[slug].charts:
        rows = result(demo, PAGES[slug], chart["name"])
        assert rows.fetchall() or chart["name"] in MAY_BE_EMPTY, chart["name"]
        assert set(chart.get("shares", [])) <= set(rows.columns)
