"""What each roll call was and how it ended, against the Clerk's and the Senate's own record."""

import tarfile
from pathlib import Path

import pandas as pd
import pytest

import warehouse

KEYS = ["congress", "chamber", "session", "clerk_rollnumber"]
# Model-labelled from memory, before any rule was written: each law's last vote in one chamber.
LAWS = pd.read_csv(Path(__file__).with_name("well_known_laws.csv"))


def beside_the_record(connection, real_data):
    """Our roll calls, with the official columns as `the_*`."""
    official = pd.read_csv(real_data / "official/rollcalls_113_118.csv.gz").set_index(KEYS)
    both = connection.sql("from rollcalls").df().join(official.add_prefix("the_"), KEYS, "inner")
    both["the_passed"] = ~both.the_result.str.contains("Rejected|Failed|Defeated|Not |Veto Sus")
    return both


def motions(both):
    return both[both.the_category != "leadership"]


def official_final_votes(both):
    """Each chamber's last vote on passing a bill. The record files special rules under passage."""
    is_passage = both.the_category.str.startswith("passage") | both.the_type.str.contains(
        r"^On the Motion to Suspend|Motion to Concur in|Senate Concurs"
    ) & ~both.the_type.str.contains("Waive|Table|Refer|Cloture")
    is_law = both.bill_id.str.fullmatch(r"(HR|S|[HS]JRES)\d+", na=False)
    last = both[is_passage & is_law].groupby(["congress", "chamber", "bill_id"]).rollnumber.idxmax()
    return set(last), set(both.index[both.is_final_vote & is_law])


@pytest.fixture
def inferred(corpus, real_data):
    both = beside_the_record(corpus, real_data)
    assert len(both) == 11_032
    assert both.official_question.isna().all(), "the corpus must hold Voteview's files alone"
    return both


@pytest.fixture(scope="module")
def with_record(built_once, real_data, tmp_path_factory):
    """The 118th with the scraper's JSON."""
    folder = tmp_path_factory.mktemp("official")
    with tarfile.open(real_data / "official/118_votes_json.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    files = (real_data / "voteview").glob("[HS]118_*")
    with warehouse.connect(
        built_once("official", "build", "--depth", "core", folder, *files)
    ) as db:
        yield db


def test_is_passed_is_the_official_result(inferred):
    assert (motions(inferred).is_passed == motions(inferred).the_passed).all()


def test_tie_breaks_are_the_vice_presidents_and_no_others(inferred):
    assert inferred.the_vice_president.count() == 46
    assert inferred.vice_president_position.fillna("").equals(
        inferred.the_vice_president.str.lower().fillna("")
    )


def test_a_threshold_is_right_or_null(inferred):
    known = motions(inferred).dropna(subset="majority_required")
    assert (known.majority_required == known.the_requires).mean() > 0.999
    assert len(known) / len(motions(inferred)) > 0.91


def test_final_votes_are_the_official_ones(inferred):
    official, ours = official_final_votes(inferred)
    assert len(official & ours) / len(ours) > 0.995
    assert len(official & ours) / len(official) > 0.995


def test_bare_motions_are_called_final_only_when_they_were(inferred):
    official, ours = official_final_votes(inferred)
    is_bare = inferred.question == "On the Motion"
    figures = {}
    for name, rows in (("bare", is_bare), ("others", ~is_bare)):
        true, found = (votes & set(inferred.index[rows]) for votes in (official, ours))
        figures[name] = len(true & found), len(found), len(true)
        print(name, "right, called final and final in the record:", *figures[name])
    right, called, final = figures["bare"]
    assert right / called > 0.96
    assert right / final > 0.9


@pytest.mark.parametrize(
    ("congress", "bill_id", "final"),
    [
        (100, "HR4848", [708]),  # 709 was on a concurrent resolution about the bill.
        (98, "S602", []),  # 227 was on a budget waiver for it.
        (109, "HR3010", [281]),  # 350 instructed conferees.
        (116, "S178", []),  # 644 opened the doors after a closed session.
        (99, "SJRES316", [472]),  # 492 was on the veto.
        (117, "HR2617", [949]),  # The omnibus of December 2022, by a bare motion.
    ],
)
def test_the_senates_final_vote_is_the_one_that_passed_the_bill(corpus, congress, bill_id, final):
    query = """
        select rollnumber from rollcalls
        where congress = ? and chamber = 'Senate' and bill_id = ? and is_final_vote
    """
    assert [n for (n,) in corpus.execute(query, [congress, bill_id]).fetchall()] == final


@pytest.mark.parametrize(
    ("congress", "chamber", "bill_id", "expected"),
    [
        (117, "House", "S1301", True),  # A rule accepted the Senate's text.
        (117, "Senate", "S1301", False),
        (116, "House", "HR748", True),  # The Senate filled it with the CARES Act.
        (109, "Senate", "HR3010", True),  # The Senate took the conference report by voice.
        (117, "House", "HR3684", False),
        (117, "Senate", "HR3684", False),
        (100, "Senate", "HR4848", None),  # The House's roll calls are not loaded.
    ],
)
def test_a_final_vote_on_an_earlier_text_is_superseded(
    corpus, congress, chamber, bill_id, expected
):
    query = """
        select is_superseded from rollcalls
        where (congress, chamber, bill_id) = (?, ?, ?) and is_final_vote
    """
    assert corpus.execute(query, [congress, chamber, bill_id]).fetchall() == [(expected,)]


def test_suspensions_and_links_are_the_official_ones(inferred):
    suspends = (inferred.chamber == "House") & inferred.the_type.str.contains("to Suspend")
    assert (inferred.is_suspension == suspends).all()
    assert (inferred.source_url == inferred.the_source_url).all()


def test_with_the_official_record_the_118th_is_exact(with_record, real_data):
    both = motions(beside_the_record(with_record, real_data))
    assert len(both) > 1_900
    assert (both.is_passed == both.the_passed).all()
    assert (both.majority_required == both.the_requires).all()
    assert (both.vice_president_position.notna() == both.the_vice_president.notna()).all()
    assert ((both.margin >= 0) == both.is_passed).all()
    official, ours = official_final_votes(both)
    assert ours == official


def test_the_official_record_gives_the_motion_and_the_purpose(with_record):
    assert with_record.sql("""
        select question, amendment_purpose from rollcalls
        where chamber = 'Senate' and rollnumber in (136, 506) order by rollnumber
    """).fetchall() == [
        ("On the Amendment", "In the nature of a substitute."),
        ("On the Motion to Concur", None),
    ]


def test_the_official_record_names_the_candidates_for_speaker(with_record):
    assert with_record.sql("""
        select position, count(*) from vote_breakdown(118, 'House', 1) group by all order by 2 desc
    """).fetchall()[:4] == [
        ("for Jeffries", 212),
        ("for McCarthy", 203),
        ("for Biggs", 10),
        ("for Jordan", 6),
    ]


@pytest.mark.parametrize(
    ("congress", "chamber", "rollnumber", "expected"),
    [
        (111, "Senate", 395, ("3/5", 60, 0, True)),  # Cloture on the Affordable Care Act, 60-39.
        (118, "Senate", 542, ("3/5", 60, -9, False)),  # Cloture on contraception, 51-39.
        (
            115,
            "Senate",
            110,
            ("1/2", 51, 4, True),
        ),  # Cloture on Gorsuch, once the rule had changed.
        (115, "Senate", 105, (None, None, None, False)),  # The same, hours before it changed.
        (115, "Senate", 54, ("1/2", 51, 0, True)),  # DeVos, 50-50 and the vice president.
        (88, "Senate", 302, ("2/3", 67, 4, True)),  # Cloture on the Civil Rights Act, 71-29.
        (109, "House", 1046, ("2/3", 282, -46, False)),  # A constitutional amendment, 236-187.
    ],
)
def test_margins_are_against_the_threshold(corpus, congress, chamber, rollnumber, expected):
    query = """
        select majority_required, yeas_needed, margin, is_passed from rollcalls
        where (congress, chamber, rollnumber) = (?, ?, ?)
    """
    assert corpus.execute(query, [congress, chamber, rollnumber]).fetchall() == [expected]


@pytest.mark.parametrize("law", list(LAWS.itertuples()), ids=list(LAWS.name))
def test_a_laws_name_finds_its_final_vote_in_the_first_three_rows(corpus, law):
    query = """
        select chamber, bill_id, date::varchar, recorded_yeas, recorded_nays, is_final_vote
        from find_rollcalls(?, ?) limit 3
    """
    found = corpus.execute(query, [law.name, law.congress]).fetchall()
    assert (law.chamber, law.bill_id, law.date, law.yeas, law.nays, True) in found


def test_the_files_alone_name_twenty_of_the_thirty_laws(corpus):
    # The seed was written after the other ten were missed, so they are no evidence about search.
    seeded = corpus.sql("select congress, bill_id from seeds.law_names").fetchall()
    named_by_the_files = """
        select count(*) > 0 from intermediate.int_bill_titles
        anti join seeds.law_names using (congress, bill_id, title)
        where congress = ? and bill_id = ? and list_has_all(
            regexp_extract_all(lower(title), '[a-z]+'), regexp_extract_all(lower(?), '[a-z]+')
        )
    """
    unaided = [
        (law.congress, law.bill_id) not in seeded
        or corpus.execute(named_by_the_files, [law.congress, law.bill_id, law.name]).fetchone()[0]
        for law in LAWS.itertuples()
    ]
    assert sum(unaided) == 20


def test_a_refilled_bills_old_name_finds_the_votes_on_its_old_text(corpus):
    found = corpus.sql("""
        select year(date), yeas, nays from find_rollcalls('Build Back Better Act', 117)
        where bill_id = 'HR5376'
    """).fetchall()
    assert found[0] == (2021, 220, 213)
    assert {year for year, _, _ in found} == {2021}


def test_every_curated_name_is_of_a_bill_that_passed_under_it(corpus):
    assert corpus.sql("""
        select count(*) > 40, bool_and(coalesce(is_passed_in_house or is_passed_in_senate, false))
        from seeds.law_names left join bills using (congress, bill_id, title)
    """).fetchall() == [(True, True)]


def test_a_bill_that_was_emptied_and_refilled_has_no_final_vote_on_its_old_text(corpus):
    # The House passed the CARES Act by voice. Its roll call on H.R. 748 repealed a tax.
    assert corpus.sql("""
        select house_rollnumber, senate_yeas from bills where congress = 116 and bill_id = 'HR748'
    """).fetchall() == [(None, 96)]


@pytest.mark.parametrize(
    "text", ["H.R. 3684", "hr3684", "HR-3684", "h. r.  3684", "3684", "House Bill No. 3684"]
)
def test_a_bills_number_is_found_however_it_is_typed(corpus, text):
    query = """
        select chamber, rollnumber, is_final_vote from find_rollcalls(?, 117)
        where matched_on = 'number'
    """
    found = corpus.execute(query, [text]).fetchall()
    assert found[:2] == [("House", 368, True), ("Senate", 314, True)]
    own = "select count(*) from rollcalls where congress = 117 and bill_number = 'HR3684'"
    assert [(len(found),)] == corpus.sql(own).fetchall()


def test_search_takes_whole_words_and_bills_named_only_in_a_description(corpus):
    assert corpus.sql("""
        select (select count(*) from find_rollcalls('ICE', 118, 'Senate')),
            (select count(*) from find_rollcalls('S.Con.Res. 86', 96))
    """).fetchall() == [(0, 41)]


def test_the_majority_was_rolled_on_the_bills_known_for_it(corpus):
    # Sandy relief, the Violence Against Women Act, and twice the debt limit.
    [(bills,)] = corpus.sql("""
        select rolled_bills from agenda_control
        where congress = 113 and chamber = 'House' and is_majority
    """).fetchall()
    assert {"HR152", "S47", "HR2775", "S540"} <= set(bills.split(", "))


def test_a_party_is_not_the_rolled_majority_before_it_took_over(corpus):
    # The Republicans ran the Senate when it passed the tax cut of May 2001, H.R. 1836.
    assert corpus.sql("""
        select distinct bill_id, rolled_bills, rolls from rollcalls
        join agenda_control using (congress, chamber)
        where congress = 107 and chamber = 'Senate' and is_majority_rolled and is_majority
            and bill_id in ('HR1836', 'HR3009')
    """).fetchall() == [("HR3009", "HR3009", 2)]


def test_win_and_roll_rates_follow_from_the_votes(corpus):
    expected = corpus.sql("""
        with sides as (
            select party_code, is_passed, sum(if(position = 'yea', 1, -1)) as lean
            from votes join members using (congress, chamber, icpsr)
            join rollcalls using (congress, chamber, rollnumber)
            where congress = 110 and chamber = 'House' and position in ('yea', 'nay')
                and not is_delegate and vote_type = 'passage' and not is_suspension
                and bill_id similar to '(HR|S|.JRES)[0-9]+'
            group by party_code, rollnumber, is_passed
        )
        select party_code, avg((lean * if(is_passed, 1, -1) > 0)::int),
            avg((is_passed and lean < 0)::int)
        from sides group by all order by all
    """).fetchall()
    found = corpus.sql("""
        select party_code, win_rate, roll_rate from agenda_control
        where congress = 110 and chamber = 'House' order by all
    """).fetchall()
    assert len(found) == 2
    assert found == [pytest.approx(row) for row in expected]
