"""Factions, groups and blocs, against what the simulator planted and what history records."""

import pytest

from loaders.simulation import write_simulation

CHAMBERS = ["House", "Senate"]


@pytest.fixture(scope="module")
def truth(tmp_path_factory):
    return write_simulation(tmp_path_factory.mktemp("truth"))


@pytest.fixture
def planted(demo, truth):
    """The demo's faction members beside their planted bloc."""
    found = demo.execute("select * from faction_members").df()
    return found.merge(truth.members[["congress", "chamber", "icpsr", "bloc"]])


def rows(connection, query, *parameters):
    return connection.execute(query, parameters).fetchall()


@pytest.mark.parametrize("chamber", CHAMBERS)
def test_the_planted_south_is_one_bloc_until_it_realigns(planted, truth, chamber):
    before = planted[(planted.chamber == chamber) & (planted.congress < truth.realignment.start)]
    is_found = before.label == "Southern Democrat"
    assert (is_found == (before.bloc == "south")).mean() > 0.98
    assert before.bloc_id[is_found].nunique() == 1


def test_parties_with_no_planted_faction_are_left_whole(planted):
    parties = planted.groupby(["congress", "chamber", "party_code"]).filter(
        lambda party: party.bloc.nunique() == 1
    )
    verdicts = parties.drop_duplicates(["congress", "chamber", "party_code"])["split"]
    assert len(verdicts) > 60
    assert (verdicts != "none").mean() <= 0.05


@pytest.mark.parametrize("chamber", CHAMBERS)
def test_the_realignment_is_recovered(demo, truth, chamber):
    crossings = rows(
        demo,
        """
        select to_congress from bloc_flows
        where level = 'faction' and chamber = ?
            and from_label = 'Southern Democrat' and to_label like '%Republican'
        group by all order by all
        """,
        chamber,
    )
    assert [congress for (congress,) in crossings] == list(truth.realignment)


def test_the_moves_name_those_who_realigned(demo, truth):
    south = truth.members.query("bloc == 'south'")
    switchers = set(south.groupby("bioguide_id").party_code.nunique().loc[lambda n: n > 1].index)
    moved = rows(
        demo,
        """
        select person_id from member_moves
        where level = 'faction' and is_party_change and from_label = 'Southern Democrat'
        """,
    )
    moved = {person for (person,) in moved}
    assert moved <= switchers
    assert len(moved) >= 0.85 * len(switchers) > 0


def test_flows_account_for_everyone_in_both_congresses(demo):
    assert rows(
        demo,
        """
        select level, chamber, from_congress, sum(people)
        from bloc_flows group by all order by all
        """,
    ) == rows(
        demo,
        """
        select level, chamber, earlier.congress, count(*)
        from bloc_members as earlier join bloc_members as later using (level, chamber, person_id)
        where later.congress = earlier.congress + 1 group by all order by all
        """,
    )


@pytest.mark.parametrize("built", ["demo", "corpus"])
def test_every_faction_is_closer_to_itself_than_to_the_rest_of_its_party(request, built):
    found = (
        request.getfixturevalue(built)
        .sql("""
        select
            avg(contested_agreement) filter (where one.faction = other.faction) as inside,
            avg(contested_agreement) filter (where one.faction <> other.faction) as outside,
            inside_agreement, outside_agreement
        from faction_members as one
        join factions using (congress, chamber, party_code, faction)
        join faction_members as other using (congress, chamber, party_code)
        join agreement using (congress, chamber)
        where one.split <> 'none' and icpsr_a = least(one.icpsr, other.icpsr)
            and icpsr_b = greatest(one.icpsr, other.icpsr)
        group by congress, chamber, party_code, one.faction, inside_agreement, outside_agreement
    """)
        .df()
    )
    assert len(found) > 60
    assert (found.inside > found.outside).all()
    assert found.inside_agreement.tolist() == pytest.approx(found.inside.tolist(), abs=0.01)
    assert found.outside_agreement.tolist() == pytest.approx(found.outside.tolist(), abs=0.01)


def test_distinct_groups_are_planted_blocs(demo, truth):
    found = demo.sql("from cohesive_group_members where split = 'distinct'").df()
    found = found.merge(truth.members[["congress", "chamber", "icpsr", "bloc"]])
    assert found.congress.nunique() >= 3
    assert set(
        found.groupby(["congress", "chamber", "party_code", "group_number"]).bloc.nunique()
    ) == {1}


def test_the_recent_house_republicans_have_a_group_at_each_end(corpus):
    ends = rows(
        corpus,
        """
        select congress, min(lean), max(lean)
        from (
            select congress, avg(place) as lean
            from cohesive_group_members
            join (
                select congress, chamber, icpsr, percent_rank() over (
                    partition by congress, chamber, party_code order by nominate_dim1
                ) as place
                from members
            ) using (congress, chamber, icpsr)
            where chamber = 'House' and party_code = 200 and congress >= 114
            group by congress, group_number
        )
        group by all order by all
        """,
    )
    assert [(congress, left < 0.25, right > 0.75) for congress, left, right in ends] == [
        (congress, True, True) for congress in range(114, 118)
    ]


def test_southern_democrats_are_one_query_away(corpus):
    congresses, blocs, sizes, southern_shares = zip(
        *rows(
            corpus,
            """
            select congress, bloc_id, size, southern_share from factions
            where chamber = 'House' and label = 'Southern Democrat' and congress in (81, 85, 86, 89)
            order by congress
            """,
        ),
        strict=True,
    )
    assert congresses == (81, 85, 86, 89)
    assert len(set(blocs)) == 1
    assert min(sizes) > 60
    assert min(southern_shares) > 0.8


def test_howard_smith_and_emanuel_celler_are_on_opposite_sides(corpus):
    assert rows(
        corpus,
        """
        select distinct label, split_part(voteview_name, ',', 1)
        from faction_members join members using (congress, chamber, icpsr)
        where chamber = 'House' and congress in (81, 85, 86, 89)
            and (voteview_name like 'SMITH, Howard%' or voteview_name like 'CELLER,%')
        order by all
        """,
    ) == [("Democrat", "CELLER"), ("Southern Democrat", "SMITH")]


def test_the_cohesive_democrats_of_house_117_are_not_split(corpus):
    assert rows(
        corpus,
        "select split from factions where (congress, chamber, party_code) = (117, 'House', 100)",
    ) == [("none",)]


def test_no_absentee_is_in_a_bloc(corpus):
    assert rows(
        corpus,
        """
        select min(participation) >= 0.5
        from bloc_members join member_scores using (congress, chamber, icpsr)
        """,
    ) == [(True,)]
