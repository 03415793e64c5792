"""The report of the simulated Diet, changed to have what makes real data hard to report."""

import re

import pytest

from tests.dbt_project.test_legislatures import SYNOD, built, votes  # noqa: F401
from tests.warehouse.report.looking import choose, drawn, find, listed, traces, visit

# ruff: noqa: F811

PEOPLE = ["Clifford Davis", "Gerald Ford", "JD Vance", "Zoe Abbot Jr.", "Ann Ford-Lee", "Al Young"]
COUNTRIES = ["United States", "United Kingdom", "Russia", "Guinea", "Guinea-Bissau", "Niger"]
COUNTRIES += ["St. Kitts & Nevis"]


def rename(connection, names, others):
    for table, column in (("people", "name"), ("members", "name"), ("members", "voteview_name")):
        named = "coalesce(?[list_position(?, person_id)], ?)"
        ids = [f"Se-{number}" for number in range(len(names))]
        connection.execute(f"update {table} set {column} = {named}", [names, ids, others])


def loosen_the_scale_and_repeat_a_topic(connection):
    rename(connection, PEOPLE, "Other Person")
    connection.execute(f"""
        update ideology_fits set scale_id = 99 where congress = 117 and chamber = '{SYNOD}';
        update ideology_fits set returning_correlation = 0.2 where congress = 118;
        update ideology_scores set is_off_axis = true where congress = 118 and person_id = 'Se-1';
        update polarization set is_comparable = false, contested_rollcalls = 25
        where congress = 117 and chamber = '{SYNOD}';
        delete from member_rankings where congress = 117 and chamber = '{SYNOD}';

        create table tags as from (values ('Arms', 13), ('Trade', 13), ('Roads', 14)) t(topic, n);
        create or replace view rollcall_topics as
        select congress, chamber, rollnumber, 'issue' as scheme, topic
        from rollcalls, tags where is_contested
        qualify row_number() over (partition by congress, chamber, topic order by rollnumber) <= n;
        insert into polarization_by_topic by name
        select
            118 as congress, 'Senate' as chamber, 'issue' as scheme, topic,
            n as contested_rollcalls, 0.2 as max_modularity
        from tags;
    """)


def keep_one_term_of_countries(connection):
    rename(connection, COUNTRIES, "Sweden")
    connection.execute("delete from polarization where congress = 117; delete from bloc_flows")


@pytest.fixture(scope="module")
def page(opened, report_of, built):
    with opened(report_of(built[0], loosen_the_scale_and_repeat_a_topic)) as page:
        yield page


@pytest.fixture(scope="module")
def phone(opened, report_of, built):
    report = report_of(built[0], keep_one_term_of_countries)
    with opened(report, viewport={"width": 320, "height": 700}) as page:
        yield page


def test_people_sort_by_surname(page):
    names = [row["Member"] for row in listed(page) if row["Member"] in PEOPLE]
    assert names == [PEOPLE[place] for place in (3, 0, 1, 4, 2, 5)]


def test_a_whole_word_beats_part_of_one_and_enter_never_guesses(page):
    assert find(page, "Ford") == ["Gerald Ford", "Ann Ford-Lee"]
    assert page.inner_text("#members .count") == "2 members fit. Choose one."
    assert page.locator("#marked").is_hidden()
    assert find(page, "iffor") == ["Clifford Davis"]
    assert find(page, "J.D. Vance") == ["JD Vance"]
    assert page.inner_text("#member").startswith("JD Vance")


def test_countries_are_found_by_their_codes_and_sort_as_they_are_written(phone):
    names = [row["Member"] for row in listed(phone)]
    assert names == sorted(names)
    for text, name in {"U.S.A.": "United States", "UK": "United Kingdom", "RUS": "Russia"}.items():
        assert find(phone, text) == [name]
    assert find(phone, "Saint Kitts and Nevis") == ["St. Kitts & Nevis"]
    assert find(phone, "guinea") == ["Guinea", "Guinea-Bissau"]
    assert phone.inner_text("#member").startswith("Guinea (")


def test_no_place_is_quoted_for_a_member_whom_none_describes(page):
    visit(page, "chamber=118-Senate&member=Se-1")
    assert "ideal point -" not in page.inner_text("#member")
    assert "No one ideal point describes" in page.inner_text("#member")
    assert traces(page, "career")[0]["marker"]["symbol"] == ["circle", "circle-open"]
    takeaway = page.inner_text("#career .takeaway")
    assert takeaway.count("95% interval") == 1
    assert "No one place describes Gerald Ford in the Senate (Term 118)" in takeaway
    assert "The line of division itself changed in the Senate (Term 118)" in takeaway


def test_a_career_never_shows_two_scales_together(page):
    visit(page, "member=Sy-0")
    assert traces(page, "career")[0]["customdata"] == [f"118-{SYNOD}"]
    assert "1 term is left out, because too few members" in page.inner_text("#career .takeaway")
    choose(page, f"{SYNOD} (Term 117)")
    assert traces(page, "career")[0]["customdata"] == [f"117-{SYNOD}"]


def test_a_short_term_is_not_said_to_be_partial(page):
    choose(page, f"{SYNOD} (Term 117)")
    assert page.inner_text("#scores .takeaway").endswith("too few votes, with 25 contested ones.")
    assert "no earlier term is measured" in page.inner_text("#answer")


def test_topics_on_the_same_votes_are_one_finding(page):
    choose(page, "Senate (Term 118)")
    assert page.locator("#topics .ytick").all_text_contents() == ["Arms (+1)", "Roads"]
    assert "same 13 contested votes under 2 topics" in page.inner_text("#topics .takeaway")


def test_one_term_has_no_figure_of_time_and_no_orders_for_its_reader(phone):
    assert drawn(phone) == ["ideal-points", "heatmap", "scores"]
    assert phone.locator("nav a").all_inner_texts() == ["Members and topics"]
    assert not re.search(r"(?i)\bload|--depth|not drawn", phone.inner_text("body"))


def test_a_phone_shows_the_whole_chooser_and_says_that_a_table_scrolls(phone, page):
    choose(phone, SYNOD)
    needed, room = phone.locator("#chamber").evaluate("""chooser => {
        const room = chooser.offsetWidth;
        chooser.style.cssText = "width: max-content; max-width: none; flex: none";
        const needed = chooser.offsetWidth;
        chooser.style.cssText = "";
        return [needed, room];
    }""")
    assert needed <= room
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    phone.wait_for_selector("#members .scroll-hint")
    assert page.locator("#members .scroll-hint").is_hidden()
