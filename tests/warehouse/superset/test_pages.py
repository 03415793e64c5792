"""The pages' queries, without Superset, so that a renamed column is noticed by `make test`."""

from dataclasses import replace

import pytest

from warehouse.superset.server import assets, pages

PAGES = {page.slug: page for page in pages.read(pages.Legislature())}


def result(connection, page, name, typed="", show="", **filters):
    [chart] = [chart for chart in page.charts if chart["name"] == name]
    sql, _ = assets.query(connection, page, chart)
    address = {"find-text": typed, "show": show}
    return connection.sql(
        assets.render(connection, sql, address, {k: [v] for k, v in filters.items()})
    )


@pytest.mark.parametrize("typed", ["", "a", "nothing fits this"])
@pytest.mark.parametrize("slug", PAGES)
def test_no_chart_is_ever_blank(demo, slug, typed):
    for chart in PAGES[slug].charts:
        rows = result(demo, PAGES[slug], chart["name"], typed, congress=1, chamber="House")
        assert rows.fetchall(), chart["name"]
        assert set(chart.get("shares", [])) <= set(rows.columns)


def test_a_search_that_the_warehouse_refuses_is_explained(corpus):
    [(said,)] = result(corpus, PAGES["vote"], "Search for a vote", "nothing fits zq").fetchall()
    assert said.startswith("No description that is loaded fits") and "House 1-106" in said


def test_text_beside_a_link_stays_text(demo):
    chart = {
        "name": "Odd",
        "html": "Link",
        "sql": """select '<a>' as "Link", '<b>A & B' as "Text" """,
    }
    rows = result(demo, replace(PAGES["vote"], rows=[[chart]]), "Odd").fetchall()
    assert rows == [("<a>", "<span>&lt;b>A &amp; B</span>")]


def test_every_asset_has_an_id_of_its_own(demo):
    shipped = assets.of_pages(demo, list(PAGES.values())) + assets.of_tables(demo)
    charts = {chart["name"]: chart for page in PAGES.values() for chart in page.charts}
    assert all(chart == charts[chart["name"]] for page in PAGES.values() for chart in page.charts)
    assert len({asset.id for asset in shipped}) == len(shipped)


def test_a_bill_opens_on_its_last_final_vote(corpus):
    page, asked = PAGES["vote"], {"typed": "H.R. 3684", "congress": 117, "chamber": "Senate"}
    # The Senate passed the infrastructure bill 69-30, and 19 Republicans voted for it.
    [heading] = result(corpus, page, "Roll call", **asked).df().to_dict("records")
    assert (heading["Date"], heading["Yeas–nays"]) == ("2021-08-10", "69–30")
    tally = result(corpus, page, "Tally by party", **asked).fetchall()
    assert ("Republican", 19, 30, "1 absent") in tally
    [(link,)] = result(corpus, page, "Source", **asked).fetchall()
    assert link.startswith('<a href="http://www.senate.gov/') and "vote_117_1_00314" in link


def test_every_party_has_its_dots(corpus):
    page = PAGES["congress"]
    dots = result(corpus, page, "Ideology and divisiveness", congress=18, chamber="House")
    ranked = corpus.sql("from member_rankings where congress = 18 and chamber = 'House'")
    assert len(dots.df().dropna()) == len(ranked) > 200


def test_typed_words_find_a_member(corpus):
    [(name, state, *_)] = result(corpus, PAGES["member"], "Member", "o'neill, TIP").fetchall()
    assert (name, state) == ("Tip O'Neill", "MA")


def test_a_switcher_is_one_person(corpus):
    """Arlen Specter sat under two ids in the 111th Senate."""
    [(missed,)] = corpus.sql(
        "select sum(missed_votes) from members where congress = 111 and name = 'Arlen Specter'"
    ).fetchall()
    record = result(corpus, PAGES["member"], "Record", "Arlen Specter").df()
    assert list(record.query("Congress == 111")["Missed votes"]) == [missed]
    senate = result(corpus, PAGES["congress"], "Members, most divisive first", congress=111).df()
    [row] = senate.query("Name == 'Arlen Specter'").to_dict("records")
    assert 0.9 < row["Participation"] <= 1 and row["Missed votes"] == missed


def test_a_career_is_on_the_common_scale(corpus):
    career = result(corpus, PAGES["member"], "Career on the common scale", "Bernie Sanders").df()
    lines = career.pivot(index="Year", columns="Line", values="Place")
    scores = corpus.sql("""
        select start_year, common_score from ideology_scores inner join terms using (congress)
        where name = 'Bernie Sanders' and not is_off_axis
    """).fetchall()
    assert len(scores) > 5 and lines.Ideology.to_dict() == pytest.approx(dict(scores))
    assert (lines["Lower limit"] < lines.Ideology).all()
    assert (lines["Upper limit"] < lines["Their chamber's mean"]).all()


def test_at_large_seats_have_no_number(corpus):
    votes = result(corpus, PAGES["vote"], "Every member's vote", congress=88, chamber="House").df()
    assert "TX at large" in set(votes.Seat)
    assert not votes.Seat.str.contains("-9[89]").any()
