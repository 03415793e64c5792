"""The report of the simulated legislature, in Chromium."""

import re
from xml.etree import ElementTree

import pytest

from tests.warehouse.report.looking import (
    choose,
    cut_off,
    drawn,
    find,
    hovers,
    listed,
    saved,
    settle,
    shown_sql,
    traces,
)
from warehouse.report.words import ordinal

MARKUP = '</script><img src=x onerror=alert(1)><a href="x">A</a> <b>%{x}</b> &amp; <!--'


@pytest.fixture(scope="module")
def page(opened, report_of, demo_path):
    with opened(report_of(demo_path)) as page:
        yield page


def test_every_figure_has_marks_a_name_a_takeaway_and_sql_that_runs(page, demo):
    choose(page, "118th House")
    find(page, listed(page)[0]["Member"])
    page.fill("#search", "")
    keys = drawn(page)
    general = ["polarization", "party-gap", "career", "ideal-points", "heatmap", "scores", "topics"]
    papers = [f"waugh-{n}" for n in range(1, 6)] + [f"sinclair-{n}" for n in range(1, 7)]
    assert keys == [*general, "communities", "factions", *papers]
    for key in keys:
        assert page.locator(f"#{key} .cartesianlayer :is(.trace path, .hm image)").count(), key
        takeaway = page.inner_text(f"#{key} .takeaway")
        assert re.search(r"\d.*\.$", takeaway), key
        assert not re.search(r"\b(nan|None|NA)\b", takeaway), key
        title = page.inner_text(f"#{key} h3")
        assert page.locator(f"#{key}").get_by_role("img", name=f"{title} {takeaway}").count(), key
        assert demo.execute(shown_sql(page, key)).fetchall(), key
        assert "SIMULATED DATA" in page.text_content(f"#{key} .plot"), key


def test_the_heatmap_holds_the_stored_agreement_in_community_order(page, demo):
    choose(page, "100th Senate")
    where = "where congress = 100 and chamber = 'Senate'"
    label = "name{0} || ' (' || {1} || ', ' || state{0} || ')'"
    pair = f"{label.format('_a', 'party_a')} || '<br>' || {label.format('_b', 'party_b')}"
    stored = dict(
        demo.sql(f"select {pair}, 100 * contested_agreement from member_pairs {where}").fetchall()
    )
    heatmap = traces(page, "heatmap")[0]
    cells = {
        text.rsplit("<br>", 1)[0]: value
        for texts, values in zip(heatmap["text"], heatmap["z"], strict=True)
        for text, value in zip(texts, values, strict=True)
    }
    assert {text: cells[text] for text in stored} == pytest.approx(stored, abs=0.5001)
    query = f"select {label.format('', 'party_name')}, community from member_scores {where}"
    communities = dict(demo.sql(query).fetchall())
    order = [communities[row[0].split("<br>")[0]] for row in heatmap["text"]]
    assert order == sorted(communities.values())


def test_hovering_names_a_member(page):
    point = page.locator("#scores .point").last
    point.scroll_into_view_if_needed()
    point.hover(force=True)
    name = page.locator("#scores .hovertext tspan").first.text_content()
    assert name in hovers(page, "scores")


def test_the_table_lists_everyone_and_ranks_only_regular_voters(page, demo):
    [(congress,)] = demo.sql("""
        select max(congress) from members anti join member_rankings using (congress, person_id)
        where chamber = 'House'
    """).fetchall()
    choose(page, f"{ordinal(congress)} House")
    where = f"where congress = {congress} and chamber = 'House'"
    rows = listed(page)
    assert len(rows) == len(demo.sql(f"select distinct person_id from members {where}").fetchall())
    ranked = dict(demo.sql(f"select name, solidarity from member_rankings {where}").fetchall())
    shown = {row["Member"]: float(row["Solidarity"]) for row in rows if row["Solidarity"]}
    assert shown == pytest.approx(ranked, abs=0.00051)
    assert {"Not ranked" in row["Note"] for row in rows if row["Member"] not in ranked} == {True}


def test_ideal_points_pivots_and_topics_are_the_stored_ones(page, demo):
    choose(page, "118th Senate")
    where = "where congress = 118 and chamber = 'Senate'"
    for name, low, high in demo.sql(
        f"select name, score_low, score_high from ideology_scores {where} and rank <= 3"
    ).fetchall():
        [hover] = [text for text in hovers(page, "ideal-points") if f"<b>{name} (" in text]
        assert hover.endswith(f"95% interval {low:.2f} to {high:.2f}")
    takeaway = page.inner_text("#ideal-points .takeaway")
    for role in ("median", "filibuster", "veto"):
        query = f"select name, probability from pivots {where} and role = '{role}' order by 2 desc"
        (first, chance), (second, next_chance), *_ = demo.sql(query).fetchall()
        likely = f"{first} ({chance:.0%} chance), {second} ({next_chance:.0%})"
        assert re.search(f"The {role}( pivot)? may be {re.escape(likely)}", takeaway)
    topics = demo.sql(f"""
        select topic, max_modularity from polarization_by_topic {where} and max_modularity > 0
    """).fetchall()
    shown = [re.match(r"<b>(.+)</b><br>Modularity (.{5})", text) for text in hovers(page, "topics")]
    assert {match[1]: float(match[2]) for match in shown} == pytest.approx(dict(topics), abs=0.001)


def test_hovers_give_the_real_values_and_their_intervals(page, demo):
    [(value, low, high)] = demo.sql("""
        select max_modularity, modularity_low, modularity_high from polarization
        where congress = 100 and chamber = 'House'
    """).fetchall()
    start = "<b>100th House</b> 1987–1989<br>"
    interval = f"95% interval {low:.3f}–{high:.3f}"
    assert f"{start}As voted: {value:.3f}<br>{interval}" in hovers(page, "polarization")
    assert f"{start}Modularity: {value:.3f}<br>Rescaled" in "".join(hovers(page, "waugh-1"))


def test_a_saved_figure_carries_its_title_takeaway_and_warning(page):
    name, svg = saved(page, "sinclair-2", "svg")
    assert name == "simulated-sinclair-2.svg"
    text = " ".join(ElementTree.fromstring(svg).itertext())
    for words in ("within and between", "SIMULATED DATA", "After Sinclair et al., figure 2"):
        assert words in text
    assert page.inner_text("#sinclair-2 .takeaway") in text
    assert saved(page, "heatmap", "png")[1].startswith(b"\x89PNG")


def test_the_wing_that_the_takeaway_names_is_labelled_in_view(page):
    wings = re.findall(r"is the (.+?) bloc", page.inner_text("#factions .takeaway"))
    labels = page.locator("#factions .annotation-text").all_text_contents()
    assert wings
    assert labels == ["House", "Senate", *wings, "SIMULATED DATA"]


def test_the_closest_bills_and_the_types_of_vote_are_the_stored_ones(page, demo):
    choose(page, "118th House")
    where = "where congress = 118 and chamber = 'House'"
    query = f"""
        select bill_number, if(is_passed, 'Passed', 'Failed'), if(is_passed, margin + 1, -margin)
        from rollcalls {where} and is_final_vote order by 3 limit 10
    """
    rows = [row.split("\t") for row in page.locator("#bills tbody tr").all_inner_texts()]
    stored = demo.sql(query).fetchall()
    short = [int(needed) - int(yeas) for _, _, yeas, needed, _ in rows]
    assert [votes if votes > 0 else 1 - votes for votes in short] == [row[2] for row in stored]
    closest = {row[:2] for row in stored if row[2] < stored[-1][2]}
    assert set() < closest <= {(row[0].split()[0], row[1]) for row in rows}
    page.select_option("#scheme", label="Types of vote")
    query = f"select max_modularity from polarization_by_vote_type {where} and max_modularity > 0"
    types = sorted((value for (value,) in demo.sql(query).fetchall()), reverse=True)
    assert traces(page, "topics")[0]["x"] == pytest.approx(types, abs=0.00051)


def test_someone_who_changed_party_is_one_person(page, demo):
    [(congress, chamber, person, name, cast, missed, eligible)] = demo.sql("""
        select
            congress, chamber, person_id, absences.name, participation, missed_votes, eligible_votes
        from member_rankings join absences using (congress, chamber, person_id)
        where is_switcher order by all limit 1
    """).fetchall()
    choose(page, f"{ordinal(congress)} {chamber}")
    assert find(page, person) == [name]
    facts = page.inner_text("#member")
    assert f"missed {missed} of {eligible} votes" in facts
    assert float(re.search(r"votes cast ([\d.]+)%", facts)[1]) == pytest.approx(100 * cast, abs=0.1)
    assert "counted together" in facts
    assert sum(row[0].startswith(f"{name} (") for row in traces(page, "heatmap")[0]["text"]) == 1
    query = f"select ideology from member_profile('{person}') where ideology is not null"
    parties = traces(page, "career")[:-1]
    assert len(parties) == 2
    assert sum(len(party["y"]) for party in parties) == len(demo.sql(query).fetchall()) + 1
    page.fill("#search", "")


def keep_two_senates_with_markup_in_every_name(connection):
    query = """
        select schema_name || '.' || table_name, list(column_name)
        from duckdb_columns() semi join duckdb_tables() using (table_oid)
        group by all
    """
    texts = {"name", "state", "party_name", "lineage", "label", "section", "claim", "note", "topic"}
    texts |= {"bill_number", "bill_title", "description"}
    for table, columns in connection.sql(query).fetchall():
        if {"congress", "chamber"} <= set(columns):
            connection.execute(f"delete from {table} where congress < 118 or chamber = 'House'")
        for column in texts.intersection(columns) if not table.startswith("meta.") else ():
            connection.execute(f"update {table} set {column} = ? || {column}", [MARKUP])
    connection.execute("""
        update replication.claims set verdict = 'matches';
        update polarization
        set is_incomplete = true, is_in_session = false, votes_through = '2025-03-04';
    """)


def test_markup_in_names_stays_text_and_every_figure_fits_a_phone(opened, report_of, demo_path):
    report = report_of(demo_path, keep_two_senates_with_markup_in_every_name)
    with opened(report, viewport={"width": 390, "height": 800}) as page:
        assert cut_off(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert "Its votes stop early, on 4 March 2025" in page.inner_text("#answer")
        assert "changed too seldom" in page.inner_text("#waugh-3 .takeaway")
        page.locator("#members tbody tr").first.click()
        settle(page)
        assert page.locator("img, main a").count() == 0
        for part in ("#member", "#colleagues", "#bills"):
            assert MARKUP in page.text_content(part), part
        assert page.locator("#claims .scroll-hint").is_visible()
        for key in (
            "career",
            "heatmap",
            "scores",
            "ideal-points",
            "sinclair-1",
            "sinclair-3",
            "sinclair-6",
            "scoreboard",
        ):
            assert MARKUP in page.text_content(f"#{key} .plot"), key
        assert MARKUP in page.inner_text("#scores .takeaway")
        assert MARKUP in page.text_content("#claims td")
        assert MARKUP in listed(page)[0]["Member"]
        page.locator("#scores .point").last.hover(force=True)
        assert MARKUP in page.text_content("#scores .hovertext")
        svg = ElementTree.fromstring(saved(page, "scores", "svg")[1])
        assert not svg.findall(".//{*}a")
        assert "".join(svg.itertext()).count(MARKUP) >= 2
