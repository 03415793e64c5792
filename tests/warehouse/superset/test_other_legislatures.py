"""The pages of a simulated legislature that is not Congress, without Superset."""

import json
import re
from dataclasses import replace

import pytest

from tests.dbt_project.test_legislatures import SYNOD, built, diet, votes  # noqa: F401
from tests.warehouse.superset.test_pages import result
from warehouse.superset.server import assets
from warehouse.superset.server.pages import Legislature, read

AMERICAN = r"Congress|Democrat|Republican|Speaker|Voteview|HR3684|caucus|[Tt]actical"
BARE = dict.fromkeys(
    ["has_parties", "has_states", "has_absences", "has_bills", "has_results", "has_own_years"],
    False,
)


@pytest.fixture
def connection(diet):  # noqa: F811
    return diet


def pages(connection, **changes):
    return {page.slug: page for page in read(replace(Legislature.of(connection), **changes))}


def words(connection, page):
    """Everything that a page shows."""
    configs = {
        asset.config.get("slice_name"): asset.config
        for asset in assets.of_pages(connection, [page])
    }
    boxes = [box for box in configs[None]["position"].values() if isinstance(box, dict)]
    shown = [page.title, *page.filters.values(), *(box["meta"].get("code", "") for box in boxes)]
    if page.choices:
        shown.append(str(connection.sql(page.choices).select(*page.filters).fetchall()))
    for chart in page.charts:
        rows, params = result(connection, page, chart["name"]), configs[chart["name"]]["params"]
        assert set(chart.get("shares", [])) <= set(rows.columns)
        for key in params.keys() & {"x_axis", "series", "entity"}:
            assert params[key] in rows.columns
        shown += [chart["name"], json.dumps(params)]
        shown += [*rows.columns, str(rows.fetchall())]
    return "\n".join(shown)


def test_every_page_speaks_of_the_legislature_in_its_own_words(connection):
    found = pages(connection)
    assert found["legislature"].title == "Ruritania's Diet: how its members vote"
    assert list(found["legislature"].filters.values()) == ["Chamber", "Term"]
    for page in found.values():
        said = words(connection, page)
        assert "Ruritania's Diet" in said
        assert "[Terms](" in said
        assert re.findall(f"{AMERICAN}|congress", said) == []
        assert re.findall(r"(?<!Term )(?<![#\d.])11[78](?=[ :,)]+(?:roll|#|'S))", said) == []
    assert "An abstention half agrees" in words(connection, found["member"])


def test_terms_are_chosen_and_shown_by_their_labels(connection):
    found, chosen = pages(connection), {"term": "Term 117", "chamber": SYNOD}
    heading = result(connection, found["legislature"], "The chamber shown below", **chosen)
    assert heading.fetchall()[0][0] == f"{SYNOD}, Term 117"
    rollcall = result(connection, found["vote"], "Roll call", "HB7", **chosen)
    assert rollcall.fetchall()[0][0] == f"{SYNOD}, Term 117, roll call 7"
    tally = result(connection, found["vote"], "Tally by party", **chosen).df()
    assert set(tally.Party) == {"No party"}
    record = result(connection, found["member"], "Record", "Se-0").df()
    assert list(record.Term) == ["Term 118", "Term 117"]


def test_what_a_legislature_lacks_is_left_out(connection):
    found = pages(connection, **BARE)
    said = "\n".join(words(connection, page) for page in found.values())
    for explanation in (
        "No parties are on record, so nothing is shown by party.",
        "No absences are on record, so attendance is not shown.",
    ):
        assert explanation in said
        said = said.replace(explanation, "")
    lacking = r"(?i)\bpart(?:y|ies)|partisan|defect|state|attendance|measure"
    assert re.findall(lacking, said) + re.findall(AMERICAN, said) == []
    assert "Result" not in result(connection, found["vote"], "Roll call").columns
    history = result(connection, found["legislature"], "Polarization over time").df()
    assert sorted(set(history.Term)) == ["001. Term 117", "002. Term 118"]


def test_the_name_stays_text(connection):
    name = '{{ 7 * 7 }}: <b>Zoë\'s</b> "Diet" # [x](y) 🏛'
    plain, odd = pages(connection), pages(connection, name=name)
    assert odd["legislature"].title == f"{name}: how its members vote"
    assert [replace(page, title="", legislature=None) for page in odd.values()] == [
        replace(page, title="", legislature=None) for page in plain.values()
    ]


def test_congress_keeps_its_own_pages(demo):
    assert Legislature.of(demo) == Legislature()
    assert pages(demo)["congress"].title == "How Congress votes"
