"""The pages' queries, without Superset, so that a renamed column is noticed by `make test`."""

import jinja2
import pytest

from loaders.sql import literal
from warehouse.superset.server import dashboards

PAGES = {page.slug: page for page in dashboards.read(dashboards.Legislature())}
# A roll call need have no defector, and need not be on a bill.
MAY_BE_EMPTY = ("Defectors", "Roll calls on this bill")


def result(connection, page, name, **filters):
    [chart] = [chart for chart in page.charts if chart["name"] == name]
    templates = jinja2.Environment()
    templates.filters["where_in"] = lambda values: f"({literal(str(values[0]))})"
    return connection.sql(
        templates.from_string(page.query(chart)).render(filter_values=filters.get)
    )


@pytest.mark.parametrize("slug", PAGES)
def test_every_chart_has_rows_before_anything_is_chosen(demo, slug):
    for chart in PAGES[slug].charts:
        rows = result(demo, PAGES[slug], chart["name"])
        assert rows.fetchall() or chart["name"] in MAY_BE_EMPTY, chart["name"]
        assert set(chart.get("shares", [])) <= set(rows.columns)
        params = PAGES[slug].params(chart, dict.fromkeys(reversed(rows.columns), ""))
        assert params.get("all_columns", rows.columns) == rows.columns


def test_a_bill_opens_on_its_last_final_vote(corpus):
    page = PAGES["vote"]
    filters = {"bill": ["H.R. 3684"], "congress": [117], "chamber": ["Senate"]}
    # The Senate passed the infrastructure bill 69-30, and 19 Republicans voted for it.
    [heading] = result(corpus, page, "Roll call", **filters).fetchall()
    assert (heading[1], *heading[-2:]) == ("2021-08-10", 69, 30)
    assert ("Republican", "yea", 19) in result(corpus, page, "Tally by party", **filters).fetchall()
    [(link,)] = result(corpus, page, "Source", **filters).fetchall()
    [(url,)] = corpus.sql(
        "select source_url from rollcalls "
        "where congress = 117 and chamber = 'Senate' and rollnumber = 314"
    ).fetchall()
    assert link.startswith(f'<a href="{url}"')


def test_every_party_has_its_dots(corpus):
    filters = {"congress": [18], "chamber": ["House"]}
    dots = result(corpus, PAGES["congress"], "Ideology and divisiveness", **filters).df().dropna()
    ranked = corpus.sql("from member_rankings where congress = 18 and chamber = 'House'")
    assert len(dots) == len(ranked) > 200


def test_typed_words_find_a_member_and_others_find_nobody(corpus):
    page = PAGES["member"]
    [(name, state, *_)] = result(corpus, page, "Member", member=["o'neill, TIP"]).fetchall()
    assert (name, state) == ("Tip O'Neill", "MA")
    for chart in page.charts[1:]:
        assert result(corpus, page, chart["name"], member=["nobody at all"]).fetchall() == []
