"""Any legislature as one table: a long one of votes, or a wide one of members."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from unicodedata import normalize

from loaders import cells
from loaders.errors import refusal
from loaders.kinds import Calendar, Column
from loaders.legislatures import CHAMBER
from loaders.legislatures.adapter import Adapter, column, file, word, years_around
from loaders.legislatures.codes import listed
from loaders.legislatures.options import spell_columns
from loaders.limits import MAX_TERM
from loaders.reading.layout import Layout, plain
from loaders.reading.recognition import IGNORED, Header
from loaders.sql import literal

_TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?|sum")
# R and pandas number the rows under no heading, or under a made-up one.
_ROW_NUMBERS = re.compile(r"|Unnamed: 0|\.\.\.1|X")
# Headings that describe a member, and whose numbers could pass for a roll call's votes.
_ATTRIBUTES = re.compile(
    "ward|seat|constituency|riding|circuit|county|region|age|gender|sex|born|birthyear|year|id"
    "|index|row|seniority|tenure|email|phone|notes?|firstname|lastname|partycode|partyid"
)
_YEAR = r"(?:^|\D)([12]\d{3})(?:\D|$)"
# How other tables head our columns, the likeliest first.
_PERSON = (
    "member|legislator|voter|person|people|mp|mep|ms|deputy|senator|councillor|justice|country"
)
_VOTING = "rollcall|voteevent|division|vote|voting|motion|ballot|poll|resolution|case|undl|rc"
_GUESSES = {
    "member": (f"({_PERSON})(id|code)", f"({_PERSON})(name)?|(full)?name", "id"),
    "rollcall": (f"({_VOTING})(id|number|num|no)", "rollnumber|division|motion|resolution|item"),
    "vote": (
        "position|option|choice|cast|castcode|vote(cast|value|text|desc)|msvote|ballot|voted",
    ),
    "name": (f"({_PERSON}|full)name",),
    "party": ("(party|group|faction|fraktion|caucus)(name|code|label|abbrev)?",),
    "state": ("country|countrycode|province|stateabbrev",),
    "term": ("session|sessionidentifier|period|parliament|congress",),
    "chamber": ("house|body",),
    "date": ("(vote|start|division|sitting)date|day|datum",),
    "bill": ("bill(number|no|id)",),
    "description": ("title|subject",),
    "result": ("outcome|passed",),
}


def _key(cell: str, _: bool) -> str:
    if cells.SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError("a value, not a spreadsheet's error")
    return cells.identifier(cell, _)


def _term(cell: str, _: bool) -> str:
    label = _key(normalize("NFKC", cell), _)
    with suppress(ValueError):
        return str(cells.whole(1, MAX_TERM)(label, _))
    return " ".join(label.split())


def _member(cell: str, _: bool) -> str:
    if _TOTAL.fullmatch(cell):
        raise ValueError("a member: remove the row of totals")
    return _key(cell, _)


def _years(term: str | None) -> range:
    year = re.search(_YEAR, term or "")
    return years_around(int(year[1]) if year else None)


_MEMBER = (
    replace(word("member").present(), parse=_member),
    replace(column("term", parse=_term), may_be_empty=False),
    replace(CHAMBER, may_be_empty=False),
    *map(column, ("name", "party", "state")),
    column("district", parse=cells.identifier),
)
_LONG = file(
    "long_table",
    "rollcall",
    *_MEMBER,
    replace(word("rollcall").filled(), parse=_key),
    word("vote").present(),
    column("date", "date"),
    *map(column, ("bill", "question", "description", "result")),
    calendar=Calendar(_years, "term"),
)
_WIDE = file("wide_table", "member", *_MEMBER, Column("all_votes", "varchar", cells.as_it_is, ""))


def propose(headings: Sequence[str]) -> tuple[int, str]:
    """Return how many of a table's essential columns can be guessed, and the option to try."""
    guesses = _guess(headings)
    found = {*map(plain, headings), *guesses.values()} & {"member", "rollcall", "vote"}
    is_wide = found == {"member"} and len(headings) > len(_MEMBER)
    unknown = [] if is_wide else [n for n in ("member", "rollcall", "vote") if n not in found]
    option = ",".join(filter(None, [spell_columns(guesses), *(f"{n}=HEADING" for n in unknown)]))
    advice = f"Try --columns {option} to say which is which." if option else ""
    return len(found), f"Its headings are {listed(headings, 30)}. {advice}".strip()


def _guess(headings: Sequence[str]) -> dict[str, str]:
    ours, guesses = set(map(plain, headings)) & set(_GUESSES), dict[str, str]()
    for name, patterns in _GUESSES.items():
        free = [
            h for h in headings if h not in guesses and (plain(h) not in ours or name == "member")
        ]
        found = (h for pattern in patterns for h in free if re.fullmatch(pattern, plain(h)))
        if name not in ours and (heading := next(found, None)):
            guesses[heading] = name
    return guesses


def _unread(header: Header, layout: Layout) -> dict[int, str]:
    """Return by position the headings that are none of our columns, nor numbers of rows."""
    return {
        position: heading.strip()
        for position, (heading, meaning) in enumerate(
            zip(header.names, header.meanings, strict=True)
        )
        if position not in layout.positions.values()
        and not (position == 0 and _ROW_NUMBERS.fullmatch(heading.strip()))
        and plain(heading) != "simulated"
        and meaning != IGNORED
    }


def _ignoring(layout: Layout, headings: Sequence[str]) -> Layout:
    remark = f"the column{'s' * (len(headings) > 1)} {listed(headings, 30)} will be ignored."
    return replace(layout, remarks=(remark,) * bool(headings))


def _complete_long(header: Header, layout: Layout) -> Layout:
    return _ignoring(layout, list(filter(None, _unread(header, layout).values())))


def _complete_wide(header: Header, layout: Layout) -> Layout | None:
    """Take each column that does not describe the member for a roll call."""
    meanings = header.meanings
    own = set(map(plain, meanings))
    half = {"rollcall", "vote"}
    if half & own or half <= set(_guess(header.names).values()):
        cause = f"this long table lacks the column {' and '.join(sorted(half - own))}."
        raise refusal(f"{cause} {propose(header.names)[1]}", header.path, header.line)
    rollcalls, ignored = dict[str, int](), []
    for position, heading in _unread(header, layout).items():
        name = cells.identifier(heading, True) or f"column {position + 1}"
        if (
            _TOTAL.fullmatch(heading)
            or _ATTRIBUTES.fullmatch(plain(heading))
            or heading != meanings[position].strip()
        ):
            ignored.append(heading)
        elif rollcalls.setdefault(name, position) != position:
            cause = f"two columns are named {heading}. Rename or remove one."
            raise refusal(cause, header.path, header.line)
    return replace(_ignoring(layout, ignored), joined=rollcalls) if rollcalls else None


def _placed(table: str) -> str:
    """Return a view of the table's rows with their term and chamber, which it may leave out."""
    return rf"""
        create temp view placed as
        select
            {table}.* replace (
                regexp_replace(lower(coalesce(term, '1')), '^term (\d+)$', '\1') as term,
                coalesce(chamber, replace(legislature, '/', '-')) as chamber,
                try_cast(regexp_extract(district, '^\D*(\d{{1,4}})\D{{0,2}}$', 1) as integer)
                    as district
            ),
            {table}.term as label
        from {table}
        cross join given
    """


# `found` has a row for each roll call, bill and spelling of either.
_ROLLCALLS = rf"""
    create temp table spelled as
    select
        *,
        min(rollcall) over (
            partition by term, chamber, regexp_replace(rollcall, '^0+(\d+)$', '\1')
        ) as id
    from found;

    insert into given_rollcalls by name
    with rollcalls as (
        select
            term, chamber, id as rollcall, min(date) as date, min(question) as question,
            min(result) as result, min(label) as label, min(place) as place,
            try_cast(id as bigint) as serial
        from spelled
        group by term, chamber, id
    ),
    ordered as (
        select
            * exclude (label, serial, place),
            if(count(serial) over own = count(*) over own, serial, place) as place,
            -- Roll calls that are numbered from 1 keep their numbers, whatever their dates.
            case
                when count(distinct serial) over own = count(*) over own
                    and min(serial) over own = 1 and max(serial) over own = count(*) over own
                    then serial
            end as number,
            case
                when regexp_full_match(term, '\d{{1,3}}') then 'Term ' || term
                else min(label) over (partition by term)
            end as term_label,
            try_cast(regexp_extract(term, '[0-9]+') as integer) as first_number,
            try_cast(regexp_extract(term, {literal(_YEAR)}, 1) as integer) as start_year
        from rollcalls
        window own as (partition by term, chamber)
    )
    select
        * exclude (first_number),
        if(first_number between 1 and {MAX_TERM}, first_number, null) as term_number
    from ordered
    inner join (
        select term, chamber, id as rollcall, bill, min(description) as description
        from spelled
        group by all
    ) using (term, chamber, rollcall)
"""
_ONE_VALUE = """
    select max(place), 'roll call ' || id || ' {said} both ' || min({0}) || ' and ' || max({0})
        || '. Give each roll call an id of its own.', true
    from spelled group by term, chamber, id
    having min(lower({0}::varchar)) <> max(lower({0}::varchar))
"""
# Without this, a bill's two readings that went the same way would pass for a row given twice.
_ONE_QUESTION = """
    select
        max(line), 'member ' || member || ' votes in roll call ' || rollcall || ' on both '
            || min(question) || ' and ' || max(question)
            || '. Give each roll call an id of its own.', true
    from placed
    where rollcall in (select rollcall from found where question <> other_question)
    group by term, chamber, rollcall, bill, member, name
    having min(lower(question)) <> max(lower(question))
"""

LONG = Adapter(
    "table",
    (_LONG,),
    f"""
    {_placed(_LONG.table)};
    create temp table found as
    select
        term, chamber, rollcall, bill, date, result, min(question) as question,
        max(question) as other_question, min(description) as description, min(label) as label,
        min(line) as place
    from placed
    group by all;
    {_ROLLCALLS}
    """,
    """
    select line, term, chamber, id as rollcall, member, vote, name, party, state, district
    from placed
    inner join (select distinct term, chamber, rollcall, id from spelled)
        using (term, chamber, rollcall)
    """,
    takes_codes=True,
    is_plain_table=True,
    complete=_complete_long,
    checks=(
        _ONE_VALUE.format("date", said="is dated"),
        _ONE_VALUE.format("result", said="has as its result"),
        _ONE_QUESTION,
    ),
    upgrades=("its results, districts and further bills",),
)
WIDE = replace(
    LONG,
    files=(_WIDE,),
    rollcalls=f"""
    {_placed(_WIDE.table)};
    create temp table found as
    select
        term, chamber, heading as rollcall, nth as place, min(label) as label, null::date as date,
        null::varchar as bill, null::varchar as question, null::varchar as description,
        null::varchar as result
    from (select distinct term, chamber, label from placed)
    cross join joined_headings
    group by all;
    {_ROLLCALLS}
    """,
    # DuckDB leaves an outer join in its place. It would start an inner one by pairing every row
    # with every heading, and then hold all the cells in memory to match them.
    votes="""
    select line, term, chamber, id as rollcall, member, cell as vote, name, party, state, district
    from joined_cells
    inner join placed using (line)
    left join (select *, place as nth from spelled) using (term, chamber, nth)
    """,
    complete=_complete_wide,
    checks=(),
)
