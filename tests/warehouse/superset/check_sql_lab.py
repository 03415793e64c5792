"""SQL Lab gives DuckDB's answers, whole, and changes nothing."""

import csv
import secrets
from urllib.parse import quote

import duckdb
import pytest
from playwright.sync_api import expect

from tests.manual import SQL_BLOCKS


def run(visitor, query, schema="main"):
    """Return the reply, with the limit that the page starts with."""
    request = {"database_id": 1, "sql": query, "schema": schema, "queryLimit": 100_000}
    return visitor.api("POST", "sqllab/execute/", request | {"client_id": secrets.token_hex(5)})


def download(visitor, result):
    reply = visitor.api("GET", f"sqllab/export/{result['query']['id']}/")
    return list(csv.reader(reply.text().splitlines()))[1:]


def run_on_page(visitor, query):
    visitor.page.goto(f"/sqllab/?dbid=1&schema=main&sql={quote(query)}")
    expect(visitor.page.locator(".ace_content")).to_contain_text(query[:20])
    visitor.page.get_by_role("button", name="Run").click()


@pytest.mark.parametrize(
    "query",
    [
        "select * from polarization limit 5",
        "from polarization limit 2 + 1",
        "from polarization limit 25%",
        "from polarization offset 10",
        "from polarization fetch first 4 rows only",
        "from polarization union all from polarization limit 15",
        "from votes",
        "from votes limit 12345",
        "from cross_party_pairs(118, 'House', top := 3)",
        "create temp table mine as from votes limit 1500; from mine",
        "from votes using sample 10",
        "from votes using sample reservoir(25 rows) repeatable (1) order by icpsr",
        "pivot polarization on chamber using avg(max_modularity) group by congress order by 1",
        "unpivot (select congress, yeas, nays from rollcalls) on yeas, nays order by all limit 7",
        "summarize polarization",
        "explain from polarization",
        "-- A comment; and more\nfrom polarization -- another\n; -- the last",
    ],
)
def test_results_and_downloads_have_duckdbs_rows(visitor, site, query):
    result = run(visitor, query).json()
    assert len(result["data"]) == len(download(visitor, result)) == len(site.rows(query))


@pytest.mark.parametrize(
    "query",
    [
        "pivot polarization on chamber using max(network_size) group by congress order by 1 desc",
        "select n: 7 // 2, even: [x for x in range(5) if x % 2 = 0][2], text: 'a;b'.upper()",
        "select max(columns('_size$')) from polarization",
    ],
)
def test_duckdbs_own_syntax_gives_duckdbs_values(visitor, site, query):
    assert [tuple(row.values()) for row in run(visitor, query).json()["data"]] == site.rows(query)


def test_a_script_shows_the_columns_of_its_last_statement(visitor):
    result = run(visitor, "select 1 as first; select 'b' as second").json()
    assert result["data"] == [{"second": "b"}]


def test_a_sample_downloads_as_it_was_shown(visitor):
    result = run(visitor, "select icpsr, rollnumber from votes using sample 20").json()
    assert download(visitor, result) == [list(map(str, row.values())) for row in result["data"]]


def test_a_pivot_runs_on_the_page(visitor):
    run_on_page(visitor, "pivot polarization on chamber group by congress order by congress")
    expect(visitor.page.get_by_role("columnheader", name="Senate")).to_be_visible()


def test_the_manuals_queries_have_duckdbs_rows(visitor, site):
    expected, found = {}, {}
    for name, (query, _) in SQL_BLOCKS.items():
        try:
            expected[name] = len(site.rows(query))
        except (duckdb.CatalogException, duckdb.InvalidInputException):
            continue  # It needs Python, or real people.
        reply = run(visitor, query)
        found[name] = len(reply.json()["data"]) if reply.ok else reply.text()
    assert found == expected != {}


def test_the_page_says_when_it_cuts_a_result(visitor):
    run_on_page(visitor, "from range(100001)")
    expect(visitor.page.get_by_role("gridcell", name="12", exact=True).first).to_be_visible()
    visitor.page.get_by_text("100k rows").hover()
    expect(visitor.page.get_by_text("is limited to 100000")).to_be_visible()
    visitor.page.mouse.move(0, 0)
    visitor.page.get_by_label("Download to CSV").click()
    expect(visitor.page.get_by_text("Downloading 100,000 rows")).to_be_visible()


def test_a_bare_name_means_the_selected_schema(visitor, site):
    offered = visitor.api("GET", "database/1/schemas/").json()["result"]
    assert {"main", "replication"} <= set(offered)
    query = "select count(*) as q from {}polarization"
    answers = {schema: site.rows(query.format(f"{schema}.")) for schema in ("main", "replication")}
    assert answers["main"] != answers["replication"]
    for schema, [(answer,)] in answers.items():
        result = run(visitor, query.format(""), schema).json()
        assert result["data"] == [{"q": answer}]
        assert download(visitor, result) == [[str(answer)]]


def test_stop_ends_the_query(visitor):
    def is_running():
        queries = visitor.get("query/updated_since?q=(last_updated_ms:0)")
        return any(each["state"] == "running" and each["extra"].get("progress") for each in queries)

    with visitor.page.expect_response("**/sqllab/execute/") as reply:
        run_on_page(visitor, "select sum(hash(i)) from range(10000000000000) as numbers (i)")
        visitor.wait_until(is_running, "the query did not start")
        visitor.page.get_by_role("button", name="Stop").click()
    assert reply.value.json()["status"] == "stopped"


def test_it_changes_nothing_and_reads_no_other_file(visitor, site):
    mode = "select readonly from duckdb_databases() where database_name = 'warehouse'"
    assert run(visitor, mode).json()["data"] == [{"readonly": True}]
    for change in ("delete from polarization", "create table mine as select 1"):
        assert not run(visitor, change).ok
    own_file = str(next(site.files.glob("*.csv.gz"))).replace("'", "''")
    assert "disabled" in run(visitor, f"select * from read_csv('{own_file}')").text()
