"""The sentences of the report's opening and the build's summary, on histories to rank by eye."""

import duckdb
import pytest

from warehouse.cli.summary import standing_lines
from warehouse.report.answer import answer
from warehouse.report.reader import Reader
from warehouse.report.words import ordinal

FIGURES = """
    chamber, congress, if(state = 'opening', 1, 100) as contested_rollcalls,
    voted::double as max_modularity,
    max_modularity - 0.02 as modularity_low, max_modularity + 0.02 as modularity_high,
    alike::double as standardized_modularity,
    standardized_modularity - 0.02 as standardized_modularity_low,
    standardized_modularity + 0.02 as standardized_modularity_high
"""


def database(history, so_far="('none', 0, 0, 0, '')", is_congress=True):
    """Take rows of chamber, Congress, modularity, like for like (each good to 0.02) and state."""
    connection = duckdb.connect()
    names = "history (chamber, congress, voted, alike, state)"
    connection.execute(f"""
        create schema meta;
        create table meta.skipped (analysis varchar, chamber varchar, reason varchar);
        create table terms as
        select
            range as congress, 'Term ' || range as label, 1787 + 2 * range as start_year,
            range = 150 as is_special
        from range(200);
        create table legislature as
        select
            'Somewhere' as name, {is_congress} as is_congress, true as has_parties,
            if(is_congress, 'Congress', 'term') as term_noun,
            if(is_congress, 'Congresses', 'terms') as term_noun_plural;
        create table polarization_so_far as select {FIGURES} from (values {so_far}) as {names};
        create table polarization as
        select
            {FIGURES}, null::double as legislation_modularity,
            null::double as legislation_modularity_low, null::double as legislation_modularity_high,
            if(alike is null, null, 0.5::double) as nomination_share, 0::double as suspension_share,
            null::date as votes_through, state = 'sitting' as is_in_session,
            state in ('sitting', 'partial') as is_incomplete, state = 'partial' as is_partial,
            state not in ('partial', 'short') as is_comparable, 1::double as party_share
        from (values {history}) as {names}
    """)
    return connection


def told(history, **options):
    connection = database(history, **options)
    return answer(Reader(connection)), list(standing_lines(connection))


def test_a_rank_names_who_is_missing_and_who_is_too_close():
    opening, summary = told("""
        ('Senate', 1, 0.40, null, ''), ('Senate', 2, 0.10, null, ''), ('Senate', 5, 0.27, 0.2, ''),
        ('Senate', 6, 0.45, 0.4, 'partial'), ('Senate', 8, 0.30, 0.3, ''),
        ('House', 7, 0.35, null, '')
    """)
    assert opening.headline == [
        "The 7th House has a modularity of 0.350. It is not ranked, because no earlier Congress is "
        "measured.",
        "Like for like, the 8th Senate is the most polarized of the 2 Senates measured since 1797 "
        "(missing: the 6th-7th). As voted, it is the 2nd most polarized of the 4 Senates measured "
        "since 1789 (missing: the 3rd-4th and 6th-7th), though too close to call with 1 other.",
    ]
    assert summary[2:4] == [
        "Senate 8: modularity 0.300 on 100 contested roll calls, or 0.300 at a fixed mix of vote "
        "types.",
        f"  {opening.headline[1]}",
    ]
    house, senate = opening.cards
    alike, voted = senate.measures
    assert (alike.label, voted.interval) == ("Like for like", "95% interval 0.280–0.320")
    assert (
        voted.place == "2nd of the 4 Senates measured since 1789 (missing: the 3rd-4th and 6th-7th)"
    )
    assert voted.comparison == (
        "It is clearly more polarized than 1 of the other Senates, clearly less polarized than 1 "
        "and too close to call with 1."
    )
    assert [measure.label for measure in house.measures] == ["As voted"]
    assert "the type of each vote is not known" in house.notes[1]


def test_both_say_when_the_agenda_reverses_the_order():
    opening, summary = told("""
        ('House', 1, 0.265, 0.345, ''), ('House', 2, 0.33, 0.31, ''), ('House', 3, 0.30, 0.30, ''),
        ('House', 4, 0.26, 0.35, '')
    """)
    sentence = (
        "The two disagree, because the mix of votes changed: as voted it is below the 2nd-3rd, but "
        "like for like it is above."
    )
    assert sentence in opening.cards[0].notes
    assert summary[1:] == [
        "  Like for like, the 4th House is the most polarized of the 4 Houses since 1789, though "
        "too close to call with 2 others. As voted, it is the 4th most polarized of the 4 Houses "
        "since 1789, though too close to call with 2 others.",
        f"  {sentence}",
    ]


def test_a_congress_in_session_is_ranked_at_the_same_point_of_the_others_terms():
    history = "('House', 1, 0.2, null, ''), ('House', 2, 0.2, null, ''), "
    history += "('House', 3, 0.3, null, 'sitting')"
    opening, summary = told(
        history, so_far="('House', 2, 0.4, null, ''), ('House', 3, 0.3, null, '')"
    )
    assert opening.headline == [
        "The 3rd House is so far the 2nd most polarized of the 2 Houses since 1791 at the same "
        "point of their terms."
    ]
    assert summary[0].endswith("roll calls so far.")
    assert "still be in session" in opening.cards[0].notes[-1]
    assert told(history)[1][1].endswith("Congress is measured at the same point of its term.")


def test_a_congress_with_one_vote_is_not_ranked():
    opening, summary = told("('House', 1, 0.2, null, ''), ('House', 2, 0.5, null, 'opening')")
    reason = "It is not ranked, because it has too few roll calls."
    assert opening.headline == [f"The 2nd House has a modularity of 0.500. {reason}"]
    assert summary == ["House 2: modularity 0.500 on 1 contested roll call.", f"  {reason}"]


def test_a_term_too_short_to_compare_neither_has_a_rank_nor_counts_in_one():
    history = "('Diet', 1, 0.1, null, ''), ('Diet', 2, 0.4, null, 'short')"
    assert "too few roll calls" in told(history, is_congress=False)[0].headline[0]
    opening, _ = told(history + ", ('Diet', 3, 0.3, null, '')", is_congress=False)
    assert "is the most polarized of the 2 terms" in opening.headline[0]


@pytest.mark.parametrize(
    ("newest", "note"),
    [
        ("null, null, ''", "The votes of the 119th House give no network to measure."),
        (
            "0.5, null, 'partial'",
            "The data has only part of the 119th House, so it is left out of ranks.",
        ),
    ],
)
def test_a_newest_congress_that_cannot_be_measured_is_only_named(newest, note):
    opening, summary = told(f"('House', 118, 0.2, null, ''), ('House', 119, {newest})")
    assert [card.name for card in opening.cards] == ["118th House"]
    assert opening.notes == summary[2:] == [note]


def test_another_legislature_is_ranked_in_its_own_words_and_without_special_sessions():
    history = "('Diet', 20, 0.1, null, ''), ('Diet', 140, 0.3, null, ''), "
    opening, _ = told(history + "('Diet', 150, 0.5, null, '')", is_congress=False)
    assert opening.headline == [
        "The Diet (Term 140) is the most polarized of the 2 terms measured since 1827."
    ]
    assert opening.notes == []
    alone, _ = told("('Diet', 150, 0.5, null, '')", is_congress=False)
    assert [card.name for card in alone.cards] == ["Diet (Term 150)"]


def test_a_reason_is_found_among_several_analyses_that_share_it():
    connection = database("('House', 1, 0.2, null, '')")
    connection.execute("insert into meta.skipped values ('bills, pivots.role', null, 'Federal.')")
    reasons = [Reader(connection).why(name, "") for name in ("bills", "pivots.role", "pivots")]
    assert reasons == ["Federal.", "Federal.", ""]


@pytest.mark.parametrize("word", ["1st", "2nd", "3rd", "4th", "11th", "112th", "113th", "121st"])
def test_ordinals(word):
    assert ordinal(int(word[:-2])) == word
