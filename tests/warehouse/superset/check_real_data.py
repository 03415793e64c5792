"""The pages on the corpus, against what really happened."""

import pytest
from playwright.sync_api import expect

from tests.warehouse.superset.driving import column


@pytest.fixture(scope="module", autouse=True)
def corpus_site(corpus_path, site):
    with site.serving(corpus_path):
        yield


def test_laws_are_found_by_their_names(visitor):
    visitor.open("vote")
    for name, date, tally in (
        ("Civil Rights Act of 1964", "1964-06-19", "73–27"),
        ("Affordable Care Act", "2010-03-21", "219–212"),
    ):
        [heading] = visitor.search(name)["Roll call"]
        assert (heading["Date"], heading["Yeas–nays"]) == (date, tally)
        expect(visitor.page.get_by_text(f'fit "{name}", on more than one bill')).to_be_visible()
    link = visitor.chart("Source").get_by_role("link", name="Clerk's roll 165")
    expect(link).to_have_attribute("href", "http://clerk.house.gov/evs/2010/roll165.xml")
    visitor.screenshot("real_vote")


def test_a_tie_shows_the_vice_presidents_vote(visitor):
    visitor.open("vote")
    visitor.search("Inflation Reduction Act")
    [heading] = visitor.choose("chamber", "Senate")["Roll call"]
    assert (heading["Date"], heading["Yeas–nays"]) == ("2022-08-07", "50–50")
    expect(visitor.chart("Roll call")).to_contain_text("vice president broke the tie by voting yea")
    expect(visitor.chart("Source")).to_contain_text("Senate vote 325, session 2")


def test_people_are_found_by_their_formal_names(visitor):
    visitor.open("member")
    for typed, name in (("Bernard Sanders", "Bernie Sanders"), ("Edward Kennedy", "Ted Kennedy")):
        assert column(visitor.search(typed)["Member"], "Name") == [name]
    visitor.screenshot("real_member")


def test_a_final_vote_on_an_earlier_text_says_so(visitor):
    """The House voted on the 2021 debt limit in September, and the Senate then changed it."""
    visitor.open("vote", "?show=117-House-309")
    expect(visitor.chart("Roll call")).to_contain_text("on an earlier text")
