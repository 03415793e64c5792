"""A figure about a person is the person's, and a figure about a part says that it is one."""

import duckdb
import pandas as pd
import pytest

import warehouse


def test_a_switchers_absences_are_added_up(corpus):
    assert corpus.sql("""
        select party_name, missed_votes, eligible_votes from absences
        where congress = 118 and name = 'Joe Manchin'
    """).fetchall() == [("Independent", 96, 691)]


def test_absences_are_counted_from_the_votes_and_leave_out_the_speaker(corpus):
    counted = corpus.sql("""
        select person_id, count(*) filter (position = 'absent'), count(*)
        from votes join members using (congress, chamber, icpsr)
        where congress = 116 and chamber = 'House' and not is_delegate and name <> 'Nancy Pelosi'
        group by all order by all
    """).fetchall()
    assert (
        counted
        == corpus.sql("""
        select person_id, missed_votes, eligible_votes from absences
        where congress = 116 and chamber = 'House' order by all
    """).fetchall()
    )


def test_an_at_large_seat_has_no_district(corpus):
    # Alabama elected all eight of its representatives at large in 1962.
    assert corpus.sql("""
        select district, is_at_large, count(*) from vote_breakdown(88, 'House', 128)
        where state = 'AL' group by all
    """).fetchall() == [(None, True, 8)]
    for table in ("members", "elections", "studies.reelection_sample"):
        assert corpus.sql(f"select max(district) < 60 from {table}").fetchall() == [(True,)]


def test_a_year_whose_positions_stop_early_says_so(corpus):
    assert corpus.sql("""
        select distinct congress, chamber, year, last_date::varchar from presidential_support
        where is_incomplete order by all
    """).fetchall() == [(117, "House", 2022, "2022-07-15"), (117, "Senate", 2022, "2022-07-14")]
    assert corpus.sql(
        "select distinct congress from members where is_support_incomplete"
    ).fetchall() == [(117,)]
    assert (
        corpus.sql("""
        select reason from meta.skipped
        where analysis = 'presidential_support' and congress = 117 and chamber = 'Senate'
    """)
        .fetchall()[0][0]
        .startswith("The president's positions stop at roll call 782 of 949")
    )


def test_a_search_that_finds_nothing_names_the_chambers_that_it_could_not_search(corpus):
    missing = "House 1-106, Senate 1-84, Senate 102-104"
    with pytest.raises(duckdb.InvalidInputException, match=missing):
        corpus.sql("from find_rollcalls('Kansas-Nebraska Act of 1854')").fetchall()
    assert corpus.sql("select distinct unsearched from find_rollcalls('Medicare')").fetchall() == [
        (missing,)
    ]
    assert corpus.sql("from find_rollcalls('Kansas-Nebraska Act of 1854', 117)").fetchall() == []


def test_votes_that_end_early_are_noticed_without_a_roll_calls_file(
    built_once, real_data, tmp_path
):
    votes = pd.read_csv(real_data / "voteview/S117_votes.csv.gz")
    votes[votes.rollnumber <= 300].to_csv(tmp_path / "S117_votes.csv", index=False)
    files = [tmp_path, *(real_data / "voteview").glob("S11[67]_members*")]
    files.append(real_data / "voteview/S116_votes.csv.gz")
    with warehouse.connect(built_once("cut", "build", "--depth", "core", *files)) as connection:
        assert connection.sql("""
            select congress, is_incomplete, is_comparable from polarization order by congress
        """).fetchall() == [(116, None, True), (117, True, False)]
