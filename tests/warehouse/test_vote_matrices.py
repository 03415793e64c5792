import shutil
import subprocess

import duckdb
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import warehouse
from warehouse import frames
from warehouse.cli.matrix import matrix

READ_IN_R = """
    file <- read.csv(commandArgs(TRUE)[1])
    votes <- pscl::rollcall(file[-(1:4)], legis.names = file$name, vote.names = names(file)[-(1:4)])
    cat(votes$n, votes$m, summary(votes)$allVotes[, 1], sum(is.na(votes$votes)))
"""


@pytest.fixture
def raw_codes(demo):
    votes = demo.sql("""
        from raw.votes
        semi join (from members where not is_delegate) using (congress, chamber, icpsr)
        where congress = 110 and chamber = 'House'
    """).df()
    return votes.pivot(index="icpsr", columns="rollnumber", values="cast_code")


def write(demo_path, target, *options):
    arguments = ["--warehouse", demo_path, "--out", target, *options]
    return CliRunner().invoke(matrix, list(map(str, arguments)), catch_exceptions=False)


def test_the_matrix_is_the_raw_votes_pivoted(demo, raw_codes):
    expected = raw_codes.le(3).astype(float).where(raw_codes.le(6))
    found = warehouse.vote_matrix(demo, 110, "House")
    assert found.index.tolist() == expected.index.tolist()
    assert found.columns.tolist() == list(range(1, raw_codes.shape[1] + 1))
    np.testing.assert_array_equal(found, expected)


def test_filters_choose_rows_and_columns_and_keep_roll_call_order(demo):
    whole = warehouse.vote_matrix(demo, 110, "House")
    found = warehouse.vote_matrix(
        demo, 110, "House", members=whole.index[[7, 2]], rollnumbers=[100, 9, 20]
    )
    pd.testing.assert_frame_equal(found, whole.iloc[[2, 7]][[9, 20, 100]], check_index_type=False)
    contested = demo.sql(
        "select rollnumber from rollcalls "
        "where congress = 110 and chamber = 'House' and is_contested order by all"
    ).df()
    found = warehouse.vote_matrix(demo, 110, "House", contested=True)
    assert found.columns.tolist() == contested.rollnumber.tolist()
    assert warehouse.vote_matrix(demo, 110, "House", since="2030-01-01").empty


def test_several_congresses_follow_one_another_with_a_row_per_person(demo):
    options = {"since": "1983-01-03", "until": "1987-01-02", "by_person": True}
    found = warehouse.vote_matrix(demo, None, "House", **options)
    assert found.columns.is_monotonic_increasing
    assert found.columns.unique("congress").tolist() == [98, 99]
    later = warehouse.vote_matrix(demo, 99, "House", by_person=True)
    np.testing.assert_array_equal(found.loc[later.index, 99], later)
    by_id = warehouse.vote_matrix(demo, None, "House", **options | {"by_person": False})
    assert len(by_id) > len(found)
    assert by_id.count().equals(found.count())


def test_too_large_a_matrix_is_refused(demo, monkeypatch):
    monkeypatch.setattr(frames, "MAX_CELLS", 1000)
    with pytest.raises(warehouse.WarehouseError, match="the limit is 1,000 cells"):
        warehouse.vote_matrix(demo, 110, "House")


def test_the_file_tells_an_absence_from_an_empty_seat(demo_path, raw_codes, tmp_path):
    write(demo_path, tmp_path / "votes.csv", "--congress", 110, "--chamber", "House")
    found = pd.read_csv(tmp_path / "votes.csv", index_col="icpsr")
    assert list(found)[:4] == ["name", "party_name", "state", "House_110_1"]
    expected = raw_codes.le(3).astype(float).where(raw_codes.le(6)).mask(raw_codes.isna(), 9)
    assert set(np.nan_to_num(expected, nan=-1).ravel()) == {-1, 0, 1, 9}
    np.testing.assert_array_equal(found.iloc[:, 3:], expected)


def test_pscl_reads_the_file(demo_path, raw_codes, tmp_path):
    probe = ["Rscript", "-e", "library(pscl)"]
    if not shutil.which("Rscript") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("R with pscl is not installed")
    write(demo_path, tmp_path / "votes.csv", "--congress", 110, "--chamber", "House")
    printed = subprocess.check_output(["Rscript", "-e", READ_IN_R, tmp_path / "votes.csv"])
    nays, yeas = (raw_codes.isin(codes).sum().sum() for codes in ([4, 5, 6], [1, 2, 3]))
    unseated, missing = raw_codes.isna().sum().sum(), raw_codes.gt(6).sum().sum()
    assert list(map(int, printed.split())) == [*raw_codes.shape, nays, yeas, unseated, missing]


def test_a_name_stays_text_in_a_spreadsheet(demo_path, tmp_path, monkeypatch):
    def renamed(*arguments):
        members, codes = frames.coded_votes(*arguments)
        return members.assign(name='=1+1,"x"'), codes

    monkeypatch.setattr("warehouse.cli.matrix.coded_votes", renamed)
    write(demo_path, tmp_path / "votes.csv", "--congress", 110, "--chamber", "Senate")
    assert set(pd.read_csv(tmp_path / "votes.csv").name) == {'\'=1+1,"x"'}


def test_nothing_is_written_over_a_database_or_for_an_empty_slice(demo_path, tmp_path):
    duckdb.connect(tmp_path / "mine").close()
    with pytest.raises(warehouse.WarehouseError, match="may be a database"):
        write(demo_path, tmp_path / "mine", "--congress", 110)
    with pytest.raises(warehouse.WarehouseError, match="no votes"):
        write(demo_path, tmp_path / "votes.csv", "--congress", 110, "--since", "2030-01-01")
    assert not (tmp_path / "votes.csv").exists()
