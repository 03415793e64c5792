"""Rankings, agreement between people, and the cases in which the papers' plain measures mislead."""

import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.proportion import proportion_confint

from tests.udfs.people.trials import BLANKINGS, LIMITS, blanking_moves
from udfs.people.rankings import fair_scores
from udfs.people.records import read_records

SENATE_118 = "congress = 118 and chamber = 'Senate'"
MANCHIN, KING, SANDERS = "M001183", "K000383", "S000033"


def column(connection, query):
    return [row[0] for row in connection.sql(query).fetchall()]


def value(connection, query):
    [only] = column(connection, query)
    return only


@pytest.fixture
def switched(demo):
    """A chamber of the demo in which someone changed party, with each vote by person."""
    congress, chamber, person_id = demo.sql(
        "select congress, chamber, person_id from member_rankings where is_switcher order by all"
    ).fetchall()[0]
    where = f"congress = {congress} and chamber = '{chamber}'"
    demo.execute(f"""
        create temp table cast_votes as
        select person_id, caucus_party_code, rollnumber, position, is_contested
        from votes join members using (congress, chamber, icpsr)
        join rollcalls using (congress, chamber, rollnumber)
        where {where} and position in ('yea', 'nay') and not is_delegate
    """)
    return where, person_id


def test_ranked_people_are_those_who_cast_half_the_contested_votes(demo, switched):
    expected = demo.sql("""
        with contested as (from cast_votes where is_contested)
        select person_id, count(*) / (select count(distinct rollnumber) from contested) as share
        from contested group by person_id having share >= 0.5 order by 1
    """).fetchall()
    ranked = f"select person_id, participation from member_rankings where {switched[0]} order by 1"
    assert demo.sql(ranked).fetchall() == expected


def ranked_records(connection, congress, chamber):
    """What the build scored in a chamber, checked against what it published."""
    where = f"congress = {congress} and chamber = '{chamber}'"
    ballots = connection.sql(f"from intermediate.int_sided_ballots where {where} and is_regular")
    records, rows, _ = read_records(ballots.df())
    is_main = rows.is_majority.notna().to_numpy()
    scores = pd.DataFrame(fair_scores(records, is_main, 0)._asdict(), rows.person_id.unique())
    stored = connection.sql(f"from member_rankings where {where}").df().set_index("person_id")
    for score in LIMITS:
        assert np.allclose(stored[score][scores.index], scores[score], atol=1e-5, equal_nan=True)
    return records, is_main


@pytest.mark.parametrize("blanking", BLANKINGS)
def test_blanking_votes_leaves_simulated_percentiles_where_they_were(demo, blanking):
    chambers = [ranked_records(demo, congress, "House") for congress in (90, 115, 117)]
    moves = pd.concat(blanking_moves(*chamber, blanking, groups=10) for chamber in chambers).mean()
    assert (moves.abs() <= pd.Series(LIMITS)).all(), moves


@pytest.mark.parametrize(
    ("congress", "chamber", "groups"),
    [(90, "House", 3), (115, "House", 3), (117, "House", 3), (111, "Senate", 10)],
)
def test_blanking_votes_leaves_real_percentiles_where_they_were(corpus, congress, chamber, groups):
    scored = ranked_records(corpus, congress, chamber)
    for blanking in BLANKINGS:
        moves = blanking_moves(*scored, blanking, groups).mean()
        assert (moves.abs() <= pd.Series(LIMITS)).all(), (blanking, moves)


def test_bipartisanship_follows_a_switcher_across_the_aisle(demo, switched):
    expected = demo.sql(f"""
        with counted as (
            from cast_votes semi join (from member_rankings where {switched[0]}) using (person_id)
            where is_contested and caucus_party_code in (100, 200)
        )
        select one.person_id, avg((one.position = other.position)::integer)
        from counted as one join counted as other using (rollnumber)
        where one.caucus_party_code <> other.caucus_party_code group by all
    """).fetchall()
    stored = demo.sql(f"""
        select person_id, bipartisanship from member_rankings
        where {switched[0]} and bipartisanship is not null
    """).fetchall()
    assert switched[1] in dict(stored)
    # The plain share leaves out the few votes that each person missed.
    differences = (pd.Series(dict(stored)) - pd.Series(dict(expected))).abs()
    assert differences[switched[1]] < 0.02
    assert differences.mean(skipna=False) < 0.01


def test_percentiles_are_middle_ranks_within_a_caucus(demo):
    ranked = demo.sql("from member_rankings where congress >= 117").df()
    for score in ("divisiveness", "solidarity", "centrality", "bipartisanship"):
        peers = (
            ranked[score]
            .round(10)
            .groupby([ranked.congress, ranked.chamber, ranked.caucus_party_code])
        )
        sizes = peers.transform("count")
        expected = (100 * (peers.rank() - 1) / (sizes - 1)).where(sizes >= 5)
        assert np.allclose(ranked[f"{score}_party_percentile"], expected, equal_nan=True)


def test_a_switchers_agreement_covers_both_ids(demo, switched):
    where, person_id = switched
    expected = demo.sql(f"""
        select
            other.person_id, count(*), count_if(one.position = other.position),
            count_if(one.is_contested), count_if(one.is_contested and one.position = other.position)
        from cast_votes as one join cast_votes as other using (rollnumber)
        where one.person_id = '{person_id}' and other.person_id <> one.person_id
        group by all order by 1
    """).fetchall()
    stored = demo.sql(f"""
        select person_id_b, shared_votes, agreed_votes,
            contested_shared_votes, contested_agreed_votes
        from person_agreement where {where} and person_id_a = '{person_id}' order by 1
    """).fetchall()
    assert stored == expected


def test_careers_add_up_the_ids_agreement_and_have_wilson_limits(demo, switched):
    careers = demo.sql(f"from career_agreement where person_id_a = '{switched[1]}'").df()
    expected = demo.sql(f"""
        select person_id_b, sum(agreed_votes) from member_pairs
        where person_id_a = '{switched[1]}' and person_id_b <> person_id_a group by all
    """).fetchall()
    assert dict(zip(careers.person_id_b, careers.agreed_votes, strict=True)) == dict(expected)
    careers = careers[careers.contested_shared_votes > 0]
    limits = proportion_confint(
        careers.contested_agreed_votes, careers.contested_shared_votes, method="wilson"
    )
    assert np.allclose([careers.contested_agreement_low, careers.contested_agreement_high], limits)


def test_no_absentee_tops_a_ranking(corpus):
    def absentees_on_top(table):
        return value(
            corpus,
            f"""
            select count_if(top < 0.25) from (
                select arg_max(participation, divisiveness) as top from {table}
                where chamber = 'House' group by congress
            )""",
        )

    assert absentees_on_top("member_scores") > 100
    assert value(corpus, "select min(participation) from member_rankings") >= 0.5
    top = column(
        corpus,
        "select name from member_rankings where congress = 117 and chamber = 'House' "
        "order by divisiveness desc limit 3",
    )
    assert [name.split()[-1] for name in top] == ["Norman", "Greene", "Roy"]


def test_a_chambers_size_does_not_set_its_divisiveness(corpus):
    for plain, adjusted in corpus.sql("""
        select corr(plain, 1 / size), corr(adjusted, 1 / size) from (
            select chamber, avg(unadjusted_divisiveness) as plain, avg(divisiveness) as adjusted,
                count(*) as size
            from member_rankings group by congress, chamber
        ) group by rollup (chamber)
    """).fetchall():
        assert plain > 0.8
        assert abs(adjusted) < 0.2


def test_those_who_missed_votes_are_no_likelier_to_be_the_most_divisive(corpus):
    share = "select avg((participation < 0.75)::integer) from (from member_rankings {})"
    first = "rank() over (partition by congress, chamber order by divisiveness desc) = 1"
    for top in ("order by divisiveness desc limit 100", f"qualify {first}"):
        assert value(corpus, share.format(top)) == pytest.approx(
            value(corpus, share.format("")), abs=0.1
        )


def test_coming_late_does_not_make_a_loyalist_bipartisan(corpus):
    late = "congress = 117 and person_id in ('B001313', 'C001127')"
    percentile = f"select bipartisanship_party_percentile from member_rankings where {late}"
    assert [found < 75 for found in column(corpus, percentile)] == [True, True]


def test_a_leaders_tactical_votes_are_not_bipartisan(corpus):
    schumer = f"from member_rankings where {SENATE_118} and person_id = 'S000148'"
    with_them = f"""
        select sum(contested_agreed_votes) / sum(contested_shared_votes) from person_agreement
        where {SENATE_118} and person_id_a = 'S000148' and party_b = 'Republican' and is_regular_b
    """
    assert value(corpus, f"select bipartisanship {schumer}") < value(corpus, with_them) - 0.01


def test_centrality_percentiles_do_not_favour_the_majority(corpus):
    top = "select caucus_party from member_rankings where congress = 117 and chamber = 'House'"
    assert set(column(corpus, f"{top} order by centrality desc limit 100")) == {"Democrat"}
    within = column(corpus, f"{top} order by centrality_party_percentile desc limit 100")
    assert 45 <= within.count("Republican") <= 55


def test_closest_allies_share_many_votes(corpus):
    plain, mended = corpus.sql("""
        select avg((plain < 100)::integer), min(mended) from (
            select
                arg_max(contested_shared_votes, contested_agreement) as plain,
                arg_max(contested_shared_votes, contested_agreement_low)
                    filter (is_regular_b) as mended
            from person_agreement where congress = 115 and chamber = 'House' and is_regular_a
            group by person_id_a
        )
    """).fetchall()[0]
    assert plain > 0.9
    assert mended >= 100


def test_manchin_appears_once_and_independents_count_with_their_caucus(corpus):
    ranking = column(
        corpus,
        f"select person_id from member_rankings where {SENATE_118} order by bipartisanship desc",
    )
    assert ranking.count(MANCHIN) == 1
    assert {KING, SANDERS}.isdisjoint(ranking[:10])
    for independent in (KING, SANDERS):
        ranked = f"from member_rankings where {SENATE_118} and person_id = '{independent}'"
        with_republicans = f"""
            select sum(contested_agreed_votes) / sum(contested_shared_votes) from person_agreement
            where {SENATE_118} and person_id_a = '{independent}'
                and party_b = 'Republican' and is_regular_b
        """
        assert value(corpus, f"select bipartisanship {ranked}") == pytest.approx(
            value(corpus, with_republicans), abs=0.01
        )
    pairs = corpus.sql("from cross_party_pairs(118, 'Senate', top := 20)").df()
    assert {KING, SANDERS}.isdisjoint(pairs.person_id_b)
    assert not pairs.duplicated(["person_id_a", "person_id_b"]).any()


def test_coming_late_does_not_make_a_pair_the_closest_across_the_aisle(corpus):
    # Cherfilus-McCormick came for the friendlier year, and by plain agreement heads this list.
    pairs = corpus.sql("from cross_party_pairs(117, 'House', top := 100000)").df()
    late = pairs.person_id_a == "C001127"
    assert late[pairs.contested_agreement_low.idxmax()]
    assert not late.head(20).any()
    assert abs(pairs.absence_correction[pairs.contested_shared_votes > 810]).max() < 0.02


def test_a_pair_that_ignores_the_party_lines_is_not_corrected_by_them(corpus):
    # Herlong, a Democrat who voted with the Republicans, missed many bipartisan roll calls.
    pairs = corpus.sql("from cross_party_pairs(90, 'House', top := 100000)").df()
    his = pairs[pairs.name_a.str.contains("Herlong") & (pairs.contested_agreement > 0.8)]
    assert len(his) > 2
    assert his.absence_correction.abs().max() < 0.04


def test_an_absent_colleague_who_ignores_the_party_line_is_not_lifted_by_it(corpus):
    allies = corpus.sql("from closest_allies('Belcher', 90, top := 1000)").df()
    democrats = allies[allies.party_name == "Democrat"]
    # Herlong missed nearly half the votes, and agreed less often than Jarman on the rest.
    assert democrats.name.iloc[0] == "John Jarman"
    assert "Syd Herlong" in set(democrats.name.head(10))


def test_a_pairs_absence_correction_is_what_its_votes_give(demo):
    def bits(blob):
        return np.unpackbits(np.frombuffer(blob, np.uint8)).astype(bool)

    def shift(matched, compared, seen, both, agreed):
        sway = agreed[both & matched].mean() - agreed[both & ~matched].mean()
        return (matched[compared].mean() - matched[seen].mean()) * sway

    ballots = demo.sql("""
        select person_id, voted, contested, ballots.yeas, lines.yeas as line
        from intermediate.int_sided_ballots as ballots
        join intermediate.int_party_lines as lines using (congress, chamber, party_code)
        where congress = 117 and chamber = 'House'
        qualify count(*) over (partition by person_id) = 1
    """).df()
    ballots = ballots.set_index("person_id").map(bits)
    pairs = demo.sql("from cross_party_pairs(117, 'House', top := 100000)").df()
    pairs = pairs[pairs.person_id_a.isin(ballots.index) & pairs.person_id_b.isin(ballots.index)]
    largest = pairs.loc[pairs.absence_correction.abs().nlargest(10).index]
    assert largest.absence_correction.abs().min() > 0.001
    for pair in largest.itertuples():
        a, b = ballots.loc[pair.person_id_a], ballots.loc[pair.person_id_b]
        seen_b = b.voted & b.contested
        both, agreed = a.voted & seen_b, a.yeas == b.yeas
        filled_a = np.where(a.voted, a.yeas, a.line)
        expected = shift(b.yeas == a.line, seen_b, both, both, agreed)
        expected += shift(filled_a == b.line, a.contested, seen_b, both, agreed)
        assert pair.absence_correction == pytest.approx(expected, abs=1e-8)


def test_a_switchers_old_party_does_not_make_them_bipartisan(corpus):
    van_drew = "from member_rankings where congress = 116 and person_id = 'V000133'"
    assert value(corpus, f"select bipartisanship {van_drew}") < 0.5


def test_cross_party_agreement_is_published_on_all_and_on_contested_votes(corpus):
    rates = corpus.sql("""
        select avg(agreement), avg(contested_agreement) from person_agreement
        where congress = 111 and chamber = 'House'
            and party_a = 'Democrat' and party_b = 'Republican'
    """).fetchall()[0]
    assert rates == pytest.approx((0.56, 0.27), abs=0.01)
