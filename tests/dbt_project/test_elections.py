"""Members' elections against the historical record, the other sources and the printed tables."""

import pytest

from loaders.simulation.history import RETIREMENT_RATE


def rows(connection, query, *parameters):
    return connection.execute(query, parameters).fetchall()


@pytest.mark.parametrize(
    ("person_id", "year", "returned", "ran", "won"),
    [
        pytest.param("C000121", 1912, False, True, False, id="Cannon lost"),
        pytest.param("G000074", 1932, False, True, True, id="Garner won, became Vice President"),
        pytest.param("B000315", 1972, False, True, True, id="Begich won after he vanished"),
        pytest.param("A000195", 1980, False, False, None, id="another John Anderson ran"),
        pytest.param("G000365", 1982, True, True, True, id="Gramm won, then changed party"),
        pytest.param("H000440", 1982, False, True, False, id="Heckler lost in a new district"),
        pytest.param("E000198", 1982, False, True, False, id="Erdahl, misnamed by MIT"),
        pytest.param("F000239", 1994, False, True, False, id="Foley lost"),
        pytest.param("G000225", 1998, False, True, True, id="Gingrich won and resigned"),
        pytest.param("T000058", 2004, False, False, None, id="Tauzin's son lost"),
        pytest.param("H000981", 2008, False, False, None, id="Hunter's son won"),
        pytest.param("L000574", 2012, False, True, False, id="Landry lost a runoff"),
        pytest.param("C001046", 2014, False, False, None, id="Cantor lost a primary"),
        pytest.param("V000133", 2020, True, True, True, id="Van Drew held two ids"),
        pytest.param("O000171", 2022, False, True, False, id="O'Halleran, garbled by MIT"),
    ],
)
def test_known_fates(corpus, person_id, year, returned, ran, won):
    query = """
        select is_returned, is_candidate, is_reelected from elections
        where person_id = ? and election_year = ?
    """
    assert rows(corpus, query, person_id, year) == [(returned, ran, won)]


@pytest.mark.parametrize(
    ("year", "party", "defeats"),
    [
        (1994, "Democrat", 34),
        (2006, "Democrat", 0),
        (2010, "Democrat", 52),
        (2010, "Republican", 2),
        (2018, "Republican", 30),
        (2020, "Democrat", 13),
        (2020, "Republican", 0),
    ],
)
def test_defeats_in_well_known_years(corpus, year, party, defeats):
    query = (
        "select count(*) from elections where not is_reelected and (election_year, party) = (?, ?)"
    )
    assert rows(corpus, query, year, party) == [(defeats,)]


def test_sources_match_voteview_and_each_other(corpus):
    matches = corpus.sql("select * from meta.election_matches").df().set_index("source")
    assert list(matches.index) == ["jacobson", "king", "mit"]
    assert (matches.match_rate > 0.99).all()
    assert (matches.resolved_members / matches.members > 0.95).all()
    assert (matches.compared_members > 9000).all()
    assert (matches.disputed_members / matches.compared_members < 0.003).all()


def test_sources_agree_on_margins(corpus):
    query = """
        select source, avg((abs(named.margin - races.margin) < 1)::integer)
        from intermediate.int_named_candidates as named
        join intermediate.int_party_races as races
            on (named.congress, named.person_id) = (races.congress, races.winner_id)
        where named.is_winner and races.margin < 100
        group by source
    """
    shares = dict(rows(corpus, query))
    assert shares["king"] > 0.95 and shares["jacobson"] > 0.95


def test_nothing_is_claimed_without_a_source(corpus):
    query = """
        select
            count(is_candidate) filter (where congress < 54),
            count(is_returned) filter (where congress = 118),
            count(*) filter (where congress < 118 and is_returned is null)
        from elections
    """
    assert rows(corpus, query) == [(0, 0, 0)]


def test_the_sample_is_the_size_of_the_paper_s(corpus):
    query = """
        select member_type, observations from studies.reelection_types
        where method = 'replication' and outcome = 'won'
    """
    counts = dict(rows(corpus, query))
    printed = {
        "all": 17776,
        "neither": 518,
        "solidary_and_divisive": 192,
        "solidary_not_divisive": 48,
    }
    assert {name: counts[name] for name in printed} == pytest.approx(printed, rel=0.03)


def test_table_9_names_the_printed_members(corpus):
    query = """
        select congress, state, solidarity from studies.reelection_examples
        where method = 'replication' and outcome = 'won'
            and member_type = 'solidary_and_divisive' and rank <= 3
        order by rank
    """
    printed = [(67, "NC", 0.9782), (56, "SC", 0.9477), (59, "GA", 0.9549)]
    assert rows(corpus, query) == [pytest.approx(row, abs=1e-4) for row in printed]


def test_every_model_is_fitted_on_the_corpus(corpus):
    query = """
        select method, count(*), max(congresses) from studies.reelection_variances
        group by method order by method
    """
    assert rows(corpus, query) == [("default", 14, 62), ("replication", 14, 48)]


def test_table_7_and_the_rescaling_match_pandas(demo):
    sample = demo.sql("from studies.reelection_sample where (method, outcome) = ('default', 'won')")
    scores = sample.df()[["divisiveness", "solidarity", "interaction"]]
    assert (scores.divisiveness.min(), scores.divisiveness.max()) == (0, 1)
    query = """
        select divisiveness_solidarity, divisiveness_interaction, solidarity_interaction
        from studies.reelection_correlations where (method, outcome) = ('default', 'won')
    """
    assert rows(demo, query)[0] == pytest.approx(scores.corr().to_numpy()[[0, 0, 1], [1, 2, 2]])


def test_the_simulated_elections_are_recovered(demo):
    query = "select source, match_rate, disputed_members from meta.election_matches"
    assert rows(demo, query) == [("jacobson", 1, 0), ("mit", 1, 0)]
    query = """
        select avg((not is_candidate)::integer) from (
            from elections join intermediate.int_house_terms as terms using (congress, person_id)
            qualify turn = max(turn) over (partition by congress, terms.state, terms.district)
        )
    """
    assert rows(demo, query) == [(pytest.approx(RETIREMENT_RATE, abs=0.015),)]


def test_a_simulated_member_returned_if_the_next_house_lists_them(demo):
    seated = set(rows(demo, "select congress, person_id from members where chamber = 'House'"))
    last = max(congress for congress, _ in seated)
    found = rows(demo, "select congress, person_id, is_returned from elections")
    assert {returned for *_, returned in found} == {True, False, None}
    assert found == [
        (congress, person, (congress + 1, person) in seated if congress < last else None)
        for congress, person, _ in found
    ]


def test_a_model_counts_the_legislators_and_houses_of_its_sample(demo):
    counted = """
        select method, 'reelection_' || outcome, count(distinct person_id),
            count(distinct congress), count(*)
        from studies.reelection_sample group by all order by all
    """
    published = """
        select method, study, legislators, congresses, observations
        from studies.reelection_variances where model = 'main_effects' order by all
    """
    assert len(rows(demo, published)) == 4
    assert rows(demo, published) == rows(demo, counted)
