import csv
import errno
import json
import os
import re
import signal
import subprocess
import time

import duckdb
import pytest

from tests.running import ROLLCALL, environment, rollcall
from warehouse.cli import commands as cli
from warehouse.cli.query import print_result


@pytest.fixture
def sql(small_original):
    def run(*arguments, **options):
        output = rollcall(
            "sql", *arguments, warehouse=small_original / "congress.duckdb", **options
        )
        label, _, rest = output.partition("\n")
        assert label.strip() == "SIMULATED DATA"
        return rest

    return run


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(sql):
    query = """select '=1+1' as a, ' @x' as b, -2 as "c""d", 'a,"b' as e, '<b>' as f"""
    assert list(csv.reader(sql(query, "--format=csv").splitlines())) == [
        ["a", "b", 'c"d', "e", "f"],
        ["'=1+1", "' @x", "-2", 'a,"b', "<b>"],
    ]


def test_json_from_standard_input(sql):
    output = sql(
        "--format=json", input="select 1; select 'é' as a, null as b, date '2020-01-02' as c;"
    )
    assert json.loads(output) == [{"a": "é", "b": None, "c": "2020-01-02"}]


@pytest.mark.parametrize(
    ("query", "message"), [("from nowhere", "nowhere"), ("drop table people", "read-only")]
)
def test_a_bad_query_gets_duckdbs_message(sql, query, message):
    assert message in sql(query, succeeds=False)


def test_the_shell_reads_statements_over_lines_and_outlives_an_error(sql):
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"from nowhere;\nselect 6\n* 7;\nexit\n")
    output = sql(stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert "nowhere" in output
    assert "42" in output


def test_a_missing_warehouse_is_named_and_not_created(tmp_path):
    output = rollcall("sql", "select 1", warehouse=tmp_path / "none.duckdb", succeeds=False)
    assert "rollcall build" in output
    assert not list(tmp_path.iterdir())


def test_a_cursor_of_a_connection_sees_the_tables(demo):
    assert demo.cursor().execute("select count(*) from polarization").fetchall() == [(80,)]


def printed(capfd, query, output_format):
    with duckdb.connect() as connection:
        print_result(connection, query, output_format)
    return capfd.readouterr().out


def test_csv_keeps_headings_and_enums_as_text(capfd):
    query = "pivot (select '=x' as name, '@y'::enum('@y') as kind) on name using first(kind)"
    assert printed(capfd, query, "csv").splitlines() == ["'=x", "'@y"]


def test_json_is_valid_and_loses_no_column(capfd):
    query = "select 0 / 0 as a, 1 / 0 as a, 0.1::float as b, 1 / 3 as c, 99.5::decimal(4, 1) as d"
    assert json.loads(printed(capfd, query, "json")) == [
        {"a": None, "a_1": None, "b": 0.1, "c": 1 / 3, "d": 99.5}
    ]


def test_json_has_null_for_nan_and_infinity_at_any_depth_and_leaves_text_alone(capfd):
    query = r"""
        select [0 / 0, 0.5, -1 / 0] as a, {'NaN': [{'x': 1 / 0}]} as b, map {'k': 0 / 0} as c,
            'NaN "Infinity" \' as d, -(0 / 0)::float as e
    """
    assert json.loads(printed(capfd, query, "json")) == [
        {
            "a": [None, 0.5, None],
            "b": {"NaN": [{"x": None}]},
            "c": {"k": None},
            "d": 'NaN "Infinity" \\',
            "e": None,
        }
    ]


def test_only_the_table_rounds(capfd):
    query = (
        "select 2 / 3, 1e-9 / 3, -1e5 / 3, 0.1::float, 1 / 0, null::double, 123456789, '0.12345'"
    )
    [row] = [line for line in printed(capfd, query, "table").splitlines() if "0.6667" in line]
    shown = "0.6667 3.333e-10 -33333.33 0.1 inf NULL 123456789 0.12345"
    assert row.replace("│", " ").split() == shown.split()
    exact = [2 / 3, 1e-9 / 3, -1e5 / 3]
    assert list(json.loads(printed(capfd, query, "json"))[0].values())[:3] == exact
    assert list(map(float, printed(capfd, query, "csv").splitlines()[1].split(",")[:3])) == exact


@pytest.mark.parametrize("count", [0, 500, 501, 20_000])
def test_a_long_table_shows_its_first_rows_and_says_so(capfd, count):
    output = printed(capfd, f"from range({count}) order by 1 desc", "table")
    shown = [int(number) for number in re.findall(r"│ +(\d+) │", output)]
    assert shown == list(reversed(range(count)))[:500]
    assert ("Only the first 500 rows" in output) == (count > 500)


@pytest.mark.parametrize(
    ("number", "way_out"), [(errno.ENOSPC, "Free some space"), (errno.EACCES, "--warehouse")]
)
def test_a_refusal_by_the_system_names_the_file_and_the_way_out(monkeypatch, number, way_out):
    def fail(**_):
        raise OSError(number, os.strerror(number), "w.duckdb.work")

    monkeypatch.setattr(cli, "rollcall", fail)
    with pytest.raises(SystemExit, match=f"(?s)^Error: w.duckdb.work: .*{way_out}"):
        cli.main()


def test_a_comment_may_follow_the_last_semicolon(sql):
    assert sql("select 1 as a; -- done\n-- and more", "--format=csv").split() == ["a", "1"]


def test_ctrl_c_stops_a_query_that_would_run_for_hours(small_original):
    command = [*ROLLCALL, "sql", "select sum(hash(i)) from range(1e13::bigint) as numbers (i)"]
    variables = environment(small_original / "congress.duckdb")
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as query:
        query.stderr.readline()
        time.sleep(0.5)
        query.send_signal(signal.SIGINT)
        try:
            assert query.wait(60) == 130
        finally:
            query.kill()
