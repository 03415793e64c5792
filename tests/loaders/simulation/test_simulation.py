"""The simulated files, read back with plain SQL, hold what the scenario says was planted."""

import gzip
from dataclasses import replace

import duckdb
import pandas as pd
import pytest

from loaders.simulation import Scenario, write_simulation

TINY = Scenario(congresses=range(118, 121), house_seats=12, senate_seats=6, rollcalls=10)
FILES = {
    "members": "[HS]*_members.csv.gz",
    "votes": "[HS]*_votes.csv.gz",
    "rollcalls": "[HS]*_rollcalls.csv.gz",
    "topics": "topics.csv",
    "people": "legislators-*.csv",
    "jacobson": "jacobson*",
    "mit": "mit*",
}


@pytest.fixture(scope="module")
def one(tmp_path_factory):
    """Run a query on the default scenario's files and return its first row."""
    folder = tmp_path_factory.mktemp("simulation")
    connection = duckdb.connect()
    connection.register("truth", write_simulation(folder).members)
    for name, pattern in FILES.items():
        connection.register(name, pd.concat(map(pd.read_csv, folder.glob(pattern))))
    return lambda query: connection.execute(query).fetchone()


def contents(folder, scenario):
    write_simulation(folder, scenario)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def lines(name, content):
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode().splitlines()


def test_the_seed_alone_decides_the_bytes(tmp_path):
    first = contents(tmp_path / "a", TINY)
    assert contents(tmp_path / "b", TINY) == first
    other = contents(tmp_path / "c", replace(TINY, seed=1))
    assert other["H118_votes.csv.gz"] != first["H118_votes.csv.gz"]


def test_a_longer_history_begins_with_the_shorter_one(tmp_path):
    longer = contents(tmp_path / "a", TINY)
    shorter = contents(tmp_path / "b", replace(TINY, congresses=range(118, 120)))
    for name, content in shorter.items():
        assert set(lines(name, content)) <= set(lines(name, longer[name])), name


def test_every_row_says_that_it_is_simulated(tmp_path):
    files = contents(tmp_path, TINY)
    assert len(files) == 3 * 2 * 3 + 6
    for name, content in files.items():
        header, *rows = lines(name, content)
        assert header.endswith(",simulated")
        assert {row.rsplit(",", 1)[1] for row in rows} == {"true"}


@pytest.mark.parametrize(
    ("ours", "real"),
    [
        ("S118_members.csv.gz", "voteview/S118_members.csv.gz"),
        ("S118_votes.csv.gz", "voteview/S118_votes.csv.gz"),
        ("S118_rollcalls.csv.gz", "voteview/S118_rollcalls.csv.gz"),
        ("HSall_parties.csv", "voteview/HSall_parties.csv.gz"),
        ("economy.csv", "economy/economy.csv"),
        ("jacobson_returns.csv", "elections/jacobson_1946_2016.csv"),
        ("mit_house_returns.csv", "elections/1976-2024-house.tab.gz"),
    ],
)
def test_headers_are_those_of_the_real_files(real_data, tmp_path, ours, real):
    expected = lines(real, (real_data / real).read_bytes())[0].replace(" ", "")
    # Voteview added this column after the real files were downloaded.
    expected = expected.replace("clerk_rollnumber,", "clerk_rollnumber,majority_requirement,")
    assert lines(ours, contents(tmp_path, TINY)[ours])[0] == f"{expected},simulated"


def test_congresses_past_1000_and_large_chambers(tmp_path):
    scenario = Scenario(range(1200, 1201), house_seats=900, senate_seats=200, rollcalls=2)
    assert len(write_simulation(tmp_path, scenario).members) >= 1100
    assert (tmp_path / "H1200_votes.csv.gz").exists()


@pytest.mark.parametrize(
    "fault", [{"congresses": range(0)}, {"senate_seats": 1}, {"realignment": range(0)}]
)
def test_an_impossible_scenario_is_refused(fault):
    with pytest.raises(ValueError, match="scenario"):
        Scenario(**fault)


def test_each_seat_casts_at_most_one_vote_and_tallies_add_up(one):
    assert one("""
        select bool_and(yeas = yea_count and nays = nay_count), max(seats), bool_and(people = ids)
        from rollcalls join (
            select congress, chamber, rollnumber,
                count_if(cast_code = 1) as yeas, count_if(cast_code = 6) as nays,
                count_if(state_abbrev not in ('DC', 'GU')) as seats,
                count(distinct bioguide_id) as people, count(*) as ids
            from votes join members using (congress, chamber, icpsr) group by all
        ) using (congress, chamber, rollnumber)
    """) == (True, 90, True)


def test_results_follow_the_thresholds_and_bills_have_topics(one):
    assert one("""
        select
            list(distinct majority_requirement order by majority_requirement),
            bool_and(
                regexp_matches(vote_result, 'Passed|Agreed|Confirmed') = case majority_requirement
                    when '1/2' then yea_count > nay_count
                    when '3/5' then 2 * yea_count >= 3 * nay_count
                    else yea_count >= 2 * nay_count
                end
            ),
            bool_and((topic is null) = (bill_number like 'PN%')),
            bool_and((topic = 'Health') = (vote_desc like '%public health'))
        from rollcalls left join topics using (congress, chamber, rollnumber)
    """) == (["1/2", "2/3", "3/5"], True, True, True)


def test_the_awkward_cases_are_all_there(one):
    assert all(
        one("""
            select bool_or(party_code = 328), bool_or(state_abbrev = 'DC'), bool_or(occupancy = 2),
                count(distinct party_code) filter (chamber = 'President') = 2,
                count(distinct (congress, chamber, icpsr))
                    > count(distinct (congress, chamber, bioguide_id)),
                count(distinct (icpsr, chamber)) > count(distinct icpsr),
                bool_and(bioname like 'SIMULATED-%'),
                bool_and(bioguide_id in (select bioguide_id from people))
            from members
        """)
    )
    assert one("select list(distinct cast_code order by cast_code) from votes") == (
        [1, 2, 3, 4, 5, 6, 7, 9],
    )


def test_the_south_changes_party_during_the_realignment(one):
    assert one("""
        select min(congress) filter (party_code = 200), max(congress) filter (party_code = 100) + 1
        from truth where bloc = 'south'
    """) == (98, 101)


def test_members_who_stand_closer_agree_more(one):
    (correlation,) = one("""
        with sides as (
            select * from votes join truth using (congress, chamber, icpsr)
            where congress = 90 and chamber = 'Senate' and cast_code in (1, 6)
        )
        select corr(agreement, distance) from (
            select a.icpsr, b.icpsr, avg((a.cast_code = b.cast_code)::int) as agreement,
                sqrt((a.dim1 - b.dim1) ^ 2 + (a.dim2 - b.dim2) ^ 2) as distance
            from sides as a join sides as b on a.rollnumber = b.rollnumber and a.icpsr < b.icpsr
            group by all having count(*) > 50
        )
    """)
    assert correlation < -0.8


@pytest.mark.parametrize("chamber", ["House", "Senate"])
def test_majorities_switch_often_enough_to_model(one, chamber):
    (switches,) = one(f"""
        select count_if(switched) from (
            select majority != lag(majority) over (order by congress) as switched from (
                select congress, avg(caucus_party_code) < 150 as majority from truth
                where chamber = '{chamber}' and not is_delegate group by all
            )
        )
    """)
    assert 8 <= switches <= 20


def test_both_kinds_of_returns_name_the_member_who_took_the_seat(one):
    assert one("""
        with winners as (
            select (year - 1786) // 2 as congress, state_po as state_abbrev,
                district as district_code, arg_max(candidate, candidatevotes) as winner,
                dense_rank() over (order by any_value(state)) as state_order
            from mit group by year, state_po, district
        ),
        races as (
            select *, (year - 1786) // 2 as congress, stcd % 100 as district_code,
                dense_rank() over (order by stcd // 100) as state_order
            from jacobson
        )
        select count(*), bool_and(winner = 'MEMBER ' || split_part(bioname, ',', 1)),
            bool_and((pwin = 1) = (party_code = 100)), bool_and((pwin = 1) = (dv > 50)),
            avg((inc != pwin)::int) filter (inc < 2) between 0.03 and 0.15
        from winners
        join races using (congress, state_order, district_code)
        join members using (congress, state_abbrev, district_code)
        where occupancy < 2
    """) == (40 * 90, True, True, True, True)
