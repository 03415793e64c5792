"""A simulated legislature that is not Congress, though its terms, states and a chamber look it.

Its Senate has four parties and no majority. Red and Green govern in term 118 only. Its synod has no
parties and no rows for absences, and two members who abstain whenever the others divide evenly.
"""

import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from filelock import FileLock

import warehouse
from tests import by_hand
from tests.running import rollcall
from udfs.ballots import ABSTAIN
from udfs.networks.agreement import agreement_matrix
from udfs.networks.resampling import resample

PARTIES = {"Red": (10, -1.2), "Green": (7, -0.5), "Gold": (6, 0.4), "Blue": (11, 1.2)}
SYNOD = "Synod of peers"
ROLLCALLS = 120


def sitting(term, chamber, places, parties, random):
    cuts, ways = random.uniform(-1.3, 1.3, ROLLCALLS), random.choice([-1, 1], ROLLCALLS)
    liking = (places[:, None] - cuts) * ways + random.normal(0, 0.2, (len(places), ROLLCALLS))
    votes = np.select([liking > 0.25, liking < -0.25], ["yea", "nay"], "abstain")
    votes[random.random(votes.shape) < 0.05] = "absent"
    member, number = np.indices(votes.shape).reshape(2, -1)
    return pd.DataFrame(
        {
            "term": term,
            "chamber": chamber,
            "member": [f"{chamber[:2]}-{row}" for row in member],
            "name": [f"McTEST, {chamber[:2]} no. {row}" for row in member],
            "party": np.array(parties)[member],
            "state": np.array(["PR", "GA"])[member % 2],
            "rollcall": [f"{term}{chamber[:2]}{column:03d}" for column in number],
            "date": pd.Timestamp(f"{1800 + term}-01-01") + pd.to_timedelta(number, "D"),
            "bill": [f"HB {column + 1}" for column in number],
            "description": "On roads",
            "vote": votes.ravel(),
        }
    )


@pytest.fixture(scope="module")
def votes():
    random = np.random.default_rng(1)
    parties = [party for party, (seats, _) in PARTIES.items() for _ in range(seats)]
    senators = np.array([PARTIES[party][1] for party in parties]) + random.normal(0, 0.1, 34)
    sittings = []
    # The synod's lone extremist changes ends, and with them the longer tail of its scale.
    for term, extremist in ((117, 1.5), (118, -1.5)):
        peers = np.array([*np.linspace(-0.8, -0.4, 8), *np.linspace(0.4, 0.8, 8), 0, 0, extremist])
        synod = sitting(term, SYNOD, peers, [None] * len(peers), random)
        sittings += [sitting(term, "Senate", senators, parties, random), synod]
    return pd.concat(sittings).query("chamber == 'Senate' or vote != 'absent'")


@pytest.fixture(scope="module")
def built(votes, shared_folder):
    folder = shared_folder / "ruritania"
    path, summary = folder / "w.duckdb", folder / "summary.txt"
    with FileLock(shared_folder / "ruritania.lock"):
        if not summary.exists():
            (files := folder / "files").mkdir(parents=True, exist_ok=True)
            votes.to_csv(files / "votes.csv", index=False)
            (files / "government.csv").write_text(
                "term,chamber,government\n118,Senate,Red\n118,Senate,green\n"
            )
            options = ["--legislature", "Ruritania's Diet", "--set", "abstentions=midway"]
            summary.write_text(rollcall("build", files, *options, warehouse=path), "utf-8")
    return path, summary.read_text("utf-8").replace(str(folder), "")


@pytest.fixture
def diet(built):
    with warehouse.connect(built[0]) as connection:
        yield connection


def rows(connection, query):
    return connection.execute(query).fetchall()


def table_of(votes, chamber, term=118):
    return by_hand.positions(votes[(votes.term == term) & (votes.chamber == chamber)])


@pytest.mark.parametrize("chamber", ["Senate", SYNOD])
def test_agreement_and_modularity_put_abstention_midway(diet, votes, chamber):
    assert max(by_hand.largest_errors(diet, 118, chamber, table_of(votes, chamber))) < 1e-7


def test_the_macros_and_functions_count_abstention_as_the_tables_do(diet, votes):
    table = table_of(votes, SYNOD)
    pairs, scope = by_hand.agreement(table), "118, 'synod OF peers'"
    [(compared,)] = rows(diet, f"select agreement from compare_members('Sy-0', 'Sy-16', {scope})")
    assert compared == pytest.approx(pairs.loc["Sy-0", "Sy-16"])
    differing = (table.loc["Sy-0"] - table.loc["Sy-16"]).abs() > 0
    assert len(rows(diet, f"from split_votes('Sy-0', 'Sy-16', {scope})")) == differing.sum()
    matrix = warehouse.agreement_matrix(diet, 118, SYNOD, contested=False, by_person=True)
    assert (matrix - pairs).abs().max().max() < 1e-7

    whole = f"congress = 118 and chamber = '{SYNOD}'"
    [(maximum,)] = rows(diet, f"select max_modularity from polarization where {whole}")
    for query in (
        f"select max(max_modularity) from slice_communities({scope}, recount := true)",
        f"select modularity from modularity_by({scope}, 'community', since := '1900-01-01')",
        f"select max_modularity from yearly_polarization where {whole}",
    ):
        assert rows(diet, query) == [(pytest.approx(maximum),)]
    query = f"""
        select corr(sliced.score, stored.score), bool_and(sliced.scaled_votes = stored.scaled_votes)
        from slice_ideal_points({scope}) as sliced
        join (from ideology_scores where {whole}) as stored using (icpsr)
    """
    # The stored scores also draw on the other term.
    assert rows(diet, query) == [(pytest.approx(1, abs=0.01), True)]
    diet.execute("create temp table middle as from (values ('Sy-16'), ('Sy-17'), ('Sy-7'))")
    assert rows(diet, f"select members from bloc_test({scope}, 'middle')") == [(3,)]


@pytest.mark.parametrize(
    "call",
    [
        "closest_allies('Sy-0')",
        "closest_opponents('Se-0', 118)",
        "cross_party_pairs(118, 'senate')",
        "find_members('mctest')",
        "find_rollcalls('roads')",
        "member_profile('Sy-0')",
        "modularity_by(118, 'Senate', 'party')",
        "slice_agreement(118, 'Senate', until := '1918-02-01')",
        f"vote_breakdown(118, '{SYNOD}', 5)",
    ],
)
def test_the_other_macros_answer(diet, call):
    assert rows(diet, f"from {call}")


def test_an_interval_resamples_whole_roll_calls():
    """One abstention turns every roll call into two halves, which must not narrow the interval."""
    random = np.random.default_rng(0)
    signs = np.where(np.linspace(-1, 1, 30)[:, None] > random.normal(0, 0.5, 40), 1, -1)
    with_abstention = signs.astype(np.int8)
    with_abstention[0, 0] = ABSTAIN
    communities = np.repeat([1, 2], 15)
    plain, halved = (resample(votes, communities, 1) for votes in (signs, with_abstention))
    assert halved.standard_error == pytest.approx(plain.standard_error, rel=0.03)
    assert agreement_matrix(np.array([[1, ABSTAIN], [ABSTAIN, ABSTAIN]]))[0, 1] == 0.75


def test_abstainers_are_scaled_between_the_sides_which_keep_their_ends(diet):
    scores = diet.execute(f"from ideology_scores where chamber = '{SYNOD}'").df()
    assert (scores.score.between(scores.score_low, scores.score_high)).all()
    assert (scores["rank"].between(scores.rank_low, scores.rank_high)).all()
    assert (scores["rank"] == scores.groupby("congress").score.rank(method="min")).all()
    assert scores.scaled_votes.max() <= ROLLCALLS
    terms = scores.pivot(index="person_id", columns="congress", values="score").drop("Sy-18")
    assert terms[117].corr(terms[118]) > 0.95
    assert set(terms[118].sort_values().index[8:10]) == {"Sy-16", "Sy-17"}
    query = f"""
        select avg(((intercept + slope * score > 0) = (position = 'yea'))::integer)
        from votes
        join ideology_scores using (congress, chamber, icpsr)
        join cutting_lines using (congress, chamber, rollnumber)
        where chamber = '{SYNOD}' and position in ('yea', 'nay')
    """
    [(predicted,)] = rows(diet, query)
    assert predicted > 0.9


def test_only_a_named_government_is_a_majority_among_many_parties(diet):
    query = """
        select congress, majority_party, majority_seats, minority_party, rollcalls,
            party_unity_rollcalls > 0
        from chambers where chamber = 'Senate' order by congress
    """
    assert rows(diet, query) == [
        (117, None, None, None, 120, None),
        (118, "Red + Green", 17, "Blue", 120, True),
    ]
    query = """
        select distinct congress, chamber from member_rankings where bipartisanship is not null
    """
    assert rows(diet, query) == [(118, "Senate")]
    query = """
        select analysis from meta.skipped
        where congress = 117 and chamber = 'Senate' and reason like '%no government is named%'
        order by all
    """
    assert rows(diet, query) == [("majority and bipartisanship",), ("party_unity",)]
    assert rows(diet, "select count(distinct party_name) from factions") == [(4,)]


def test_party_unity_counts_only_yeas_and_nays(diet, votes):
    senate = votes[(votes.term == 118) & (votes.chamber == "Senate")]
    red, blue = (
        by_hand.positions(senate[senate.party == party], {"yea": 1, "nay": -1})
        for party in ("Red", "Blue")
    )
    line = np.sign(red.sum())
    opposed = line[line.mul(np.sign(blue.sum())).reindex(line.index) < 0]
    loyal = (red.loc["Se-0", opposed.index] * opposed).dropna() > 0
    query = """
        select unity_votes, party_unity from member_scores
        where congress = 118 and person_id = 'Se-0'
    """
    assert rows(diet, query) == [(len(loyal), pytest.approx(loyal.mean()))]


def test_a_chamber_with_no_parties_and_no_absences_claims_neither(diet):
    query = f"""
        select party_modularity, party_share, caucus_modularity, rollcalls
        from polarization join chambers using (congress, chamber) where chamber = '{SYNOD}'
    """
    assert rows(diet, query) == [(None, None, None, ROLLCALLS)] * 2
    query = """
        select chamber, count(attendance) > 0, min(seat_share) > 0.97 from members
        group by all order by all
    """
    assert rows(diet, query) == [("Senate", True, True), (SYNOD, False, True)]
    query = f"select distinct leading_party_share from communities where chamber = '{SYNOD}'"
    assert rows(diet, query) == [(None,)]
    query = f"""
        select congresses, starts_with(bloc_name, 'Bloc of McTEST') from blocs
        where chamber = '{SYNOD}'
    """
    assert rows(diet, query) == [(2, True)] * 2


def test_nothing_of_american_history_applies(diet):
    assert rows(diet, "from legislature") == [
        ("Ruritania's Diet", False, "term", "terms", True, "midway")
    ]
    assert rows(diet, "select label, start_year from terms") == [
        ("Term 117", 1917),
        ("Term 118", 1918),
    ]
    assert rows(
        diet, "select distinct name, is_delegate from members where person_id = 'Se-0'"
    ) == [("McTEST, Se no. 0", False)]
    assert rows(diet, "select distinct role, counted_from from pivots") == [("median", None)]
    for table, columns in {
        "chambers": "president, conservative_coalition_rollcalls",
        "rollcalls": "vote_type, source_url, majority_required",
        "party_tallies": "southern_yeas",
        "members": "is_speaker, seniority",
        "bloc_congresses": "southern_share, leading_region",
    }.items():
        assert set(*rows(diet, f"select distinct {columns} from {table}")) == {None}
    skipped = rows(diet, "select analysis, reason from meta.skipped where is_inapplicable")
    assert len(skipped) == len({reason for _, reason in skipped})
    reasons = {table: reason for tables, reason in skipped for table in tables.split(", ")}
    for table in ("presidents", "elections", "studies.coefficients", "replication.claims"):
        assert rows(diet, f"from {table}") == []
        assert "United States" in reasons[table]


def test_a_matrix_tells_an_abstention_from_an_absence_and_an_empty_seat(built, votes, tmp_path):
    target = tmp_path / "votes.csv"
    rollcall("matrix", "--chamber", SYNOD, "--congress", 118, "--out", target, warehouse=built[0])
    # The synod's file has no row for an absence, and its members all sat in the term before.
    given = votes.query("term == 118 and chamber == @SYNOD")
    table = given.pivot(index="name", columns="rollcall", values="vote")
    expected = table.map({"yea": 1, "nay": 0, "abstain": 2}.get).astype(float)
    found = pd.read_csv(target, index_col="name").iloc[:, 3:].loc[expected.index]
    is_gone = expected.bfill(axis=1).isna()
    np.testing.assert_array_equal(found, expected.mask(is_gone, 9))

    if not shutil.which("Rscript"):
        pytest.skip("R is not installed")
    script = """
        file <- read.csv(commandArgs(TRUE)[1])
        votes <- pscl::rollcall(file[-(1:4)], missing = c(NA, 2))
        cat(summary(votes)$allVotes[, 1])
    """
    printed = subprocess.check_output(["Rscript", "-e", script, target], text=True).split()
    counts = given.vote.value_counts()
    assert list(map(int, printed[:3])) == [counts.nay, counts.yea, counts.abstain]


def test_it_is_spoken_of_in_its_own_words(diet, built):
    said = [built[1], *(reason for (reason,) in rows(diet, "select reason from meta.skipped"))]
    assert "4 chambers of Ruritania's Diet, Term 117 to Term 118" in said[0]
    assert f"{SYNOD}, Term 118: modularity" in said[0]
    for call, message in {
        "slice_votes(3)": "No votes are loaded for Ruritania's Diet 3",
        "slice_votes(118, 'House')": f"expected 'Senate' or '{SYNOD}'",
        "slice_votes(vote_type := 'passage')": "Vote types are unknown for Senate 118",
        "cross_party_pairs(117, 'Senate')": "no majority and minority",
        "modularity_by(118, 'Senate', 'south')": "has a known south",
    }.items():
        with pytest.raises(Exception, match=message) as error:
            rows(diet, f"from {call}")
        said.append(str(error.value))
    assert not [text for text in said if "Congress" in text or "Democrat" in text]
    found = "select rollnumber, bill_id from find_rollcalls('hb 007', 118, 'Senate')"
    assert rows(diet, found) == [(7, "HB7")]
