"""The curated seeds and the seat counts, against the House and Senate historians' tables."""

import pytest

from loaders.simulation import Scenario

# The historians count seats at the election or the opening, and the seeds say who ran the chamber.
RUN_BY_THE_SMALLER_PARTY = {
    (24, "Senate"): "Democratic",
    (65, "House"): "Democratic",
    (70, "Senate"): "Republican",
    (72, "House"): "Democratic",
}
TIED = {
    (47, "Senate"): "Republican",
    (84, "Senate"): "Democratic",
    (107, "Senate"): "Democratic",
    (117, "Senate"): "Democratic",
}
LINEAGE_OF_NAME = {
    "Pro-Administration": "Federalist",
    "Federalists": "Federalist",
    "Anti-Administration": "Democratic-Republican",
    "Democratic-Republicans": "Democratic-Republican",
    "Adams-Clay Republicans": "Whig",
    "Adams-Clay Republicans & Federalists": "Whig",
    "Adams": "Whig",
    "Anti-Jacksonians": "Whig",
    "Whigs": "Whig",
    "Jackson Republicans": "Democratic",
    "Jackson & Crawford Republicans": "Democratic",
    "Jacksonians": "Democratic",
    "Democrats": "Democratic",
    "Opposition": "Republican",
    "Republicans": "Republican",
}


@pytest.fixture
def divisions(corpus, real_data):
    """Seats by lineage, for each chamber of Congresses 1-119."""
    early = corpus.read_csv(real_data / "published/party_divisions_1_94.csv").df()
    late = corpus.read_csv(real_data / "published/party_divisions_80_119.csv").df()
    seats = {
        (row.congress, row.chamber): {
            LINEAGE_OF_NAME[row.party1]: row.seats1,
            LINEAGE_OF_NAME[row.party2]: row.seats2,
        }
        for row in early.itertuples()
    }
    for row in late[late.congress > 94].itertuples():
        seats[row.congress, "House"] = {"Democratic": row.house_d, "Republican": row.house_r}
        seats[row.congress, "Senate"] = {"Democratic": row.senate_d, "Republican": row.senate_r}
    return seats


def congresses(warehouse, condition):
    query = f"select list(distinct congress order by congress) from chambers where {condition}"
    return warehouse.sql(query).fetchall()[0][0]


def test_the_larger_party_ran_every_chamber_but_the_known_exceptions(corpus, divisions):
    curated = corpus.sql("select congress, chamber, lineage, note from intermediate.int_majorities")
    rows = curated.fetchall()
    larger = {
        chamber: max(seats, key=seats.get) if len(set(seats.values())) == 2 else None
        for chamber, seats in divisions.items()
    }
    exceptions = RUN_BY_THE_SMALLER_PARTY | TIED
    assert len(rows) == 238
    assert {chamber for chamber, lineage in larger.items() if lineage is None} == set(TIED)
    assert {row[:2]: row[2] for row in rows} == larger | exceptions
    assert all(row[3] for row in rows if row[:2] in exceptions)


def test_seats_held_at_a_time_are_close_to_the_historians_counts(corpus, divisions):
    rows = corpus.sql("""
        select congress, chamber, lineage, caucus_seats from parties
        where is_main_party and congress >= 63 and seats is not null
    """).fetchall()
    errors = sorted(
        abs(seats - divisions[congress, chamber][lineage]) / {"House": 435, "Senate": 100}[chamber]
        for congress, chamber, lineage, seats in rows
    )
    assert len(errors) == 222
    assert errors[len(errors) // 2] < 0.005
    assert errors[-1] < 0.04


def test_no_house_since_the_63rd_holds_more_than_its_seats(corpus):
    # Voteview lists the 93rd's six winners of special elections as absent from its first day.
    assert not corpus.sql("""
        select congress from parties where chamber = 'House' and congress >= 63
        group by congress having sum(seats) > if(congress in (86, 87), 437, 435) + 0.1
    """).fetchall()


def test_replacements_do_not_make_a_majority(corpus):
    assert corpus.sql("""
        select party_name, members, round(caucus_seats) from parties
        where congress = 110 and chamber = 'Senate' and is_main_party order by party_code
    """).fetchall() == [("Democrat", 50, 51), ("Republican", 51, 49)]


@pytest.mark.parametrize("name", ["demo", "corpus"])
def test_the_majority_and_minority_are_the_two_main_parties(request, name):
    built = request.getfixturevalue(name)
    assert not built.sql("""
        select congress, chamber, unnest([majority_party_code, minority_party_code]) from chambers
        except select congress, chamber, party_code from parties where is_main_party
    """).fetchall()


def test_a_new_label_is_not_a_switch(corpus):
    assert congresses(corpus, "chamber = 'House' and is_majority_switch") == [
        *(3, 5, 7, 20, 27, 28, 30, 31, 34, 35, 36, 44, 47, 48, 51, 52, 54, 62, 66, 72),
        *(80, 81, 83, 84, 104, 110, 112, 116, 118),
    ]
    assert congresses(corpus, "chamber = 'Senate' and is_majority_switch") == [
        *(7, 23, 24, 27, 29, 37, 46, 47, 53, 54, 63, 66, 73),
        *(80, 81, 83, 84, 97, 100, 104, 107, 108, 110, 114, 117),
    ]
    assert congresses(corpus, "is_majority_switch is null") == [1]


def test_unified_government_since_the_war(corpus):
    unified = congresses(corpus, "congress >= 80 and not is_divided_government")
    assert unified == [81, 82, 83, 87, 88, 89, 90, 95, 96, 103, 108, 109, 111, 115, 117]


def test_the_curated_presidents_are_voteviews(corpus):
    differing = corpus.sql("""
        select distinct members.bioname
        from raw.members as members
        left join presidents using (congress, icpsr)
        join staging.stg_party_labels as theirs on members.party_code = theirs.party_code
        join staging.stg_party_labels as ours on presidents.party_code = ours.party_code
        where members.chamber = 'President' and (
            start_date is null or ours.lineage <> theirs.lineage
            or presidents.name not ilike '%' || split_part(members.bioname, ',', 1)
        )
    """).fetchall()
    # He was a Democrat, elected on Lincoln's ticket.
    assert differing == [("JOHNSON, Andrew",)]


def test_a_congress_belongs_to_the_president_who_served_most_of_it(corpus):
    presidents = dict(corpus.sql("select congress, president from chambers").fetchall())
    assert all(presidents.values())
    assert [presidents[congress].split()[-1] for congress in (27, 31, 88, 93, 117)] == [
        *("Tyler", "Taylor", "Johnson", "Nixon", "Biden")
    ]


def test_curated_states_and_caucuses_name_what_voteview_names(corpus):
    states = corpus.sql("""
        select distinct state, state_icpsr from intermediate.int_members where not is_delegate
    """)
    curated = corpus.sql("select state, state_icpsr from seeds.states")
    assert set(states.fetchall()) == set(curated.fetchall())
    assert not corpus.sql("""
        select caucuses.name from seeds.caucuses as caucuses
        anti join intermediate.int_members as members
            on caucuses.icpsr = members.icpsr and caucuses.first_congress = members.congress
            and members.party_code not in (100, 200)
            and caucuses.name ilike '%' || split_part(members.voteview_name, ',', 1) || '%'
    """).fetchall()


def test_only_the_house_without_votes_is_incomplete(corpus):
    assert corpus.sql("""
        select congress, chamber, majority_party, majority_seat_share from chambers
        where is_incomplete or is_in_session or is_majority_inferred
    """).fetchall() == [(118, "House", "Republican", None)]


def test_no_history_is_applied_to_the_simulation(demo):
    assert demo.sql("""
        select bool_and(is_majority_inferred), count(majority_note), count(*) = count(president),
            bool_and(round(majority_seats) >= round(minority_seats))
        from chambers
    """).fetchall()[0] == (True, 0, True, True)
    assert demo.sql("select count(start_date) from presidents").fetchall()[0] == (0,)
    assert demo.sql("""
        select list(distinct caucus_source) from intermediate.int_caucuses
        where caucus_source <> 'label'
    """).fetchall()[0] == (["votes"],)


def test_simulated_parties_fill_the_seats_however_many_served(demo):
    chambers = demo.sql("""
        select chamber, sum(members) as served, sum(caucus_seats) as held from parties
        group by congress, chamber
    """).df()
    seats = chambers.chamber.map({"House": Scenario.house_seats, "Senate": Scenario.senate_seats})
    assert (chambers.served > seats + 1).any()
    assert (chambers.held <= seats + 1e-9).all()
    assert (chambers.held / seats).min() > 0.97


def test_simulated_switches_and_divided_government_follow_from_the_majorities(demo):
    chambers = demo.sql("from chambers order by congress, chamber").df()
    previous = chambers.groupby("chamber").majority_party_code.shift()
    switched = (chambers.majority_party_code != previous)[previous.notna()]
    assert chambers.is_majority_switch.dropna().tolist() == switched.tolist()
    opposed = chambers.majority_party_code != chambers.president_party_code
    divided = opposed.groupby(chambers.congress).transform("any")
    assert chambers.is_divided_government.tolist() == divided.tolist()
    assert set(switched) == set(divided) == {True, False}
