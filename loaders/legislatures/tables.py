"""Any legislature as one long or wide table, or in Voteview's layout."""

import re
from dataclasses import replace
from pathlib import Path

from loaders.errors import refusal
from loaders.legislatures import CHAMBER, TERM
from loaders.legislatures.adapter import Adapter, column, file, number, word
from loaders.limits import MAX_ROLLCALLS, MAX_TERM
from loaders.reading import cells
from loaders.reading.layout import Layout, plain

_TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?|sum")
# R and pandas number the rows under no heading, or under a made-up one.
_ROW_NUMBERS = re.compile(r"|Unnamed: 0|\.\.\.1|X")


def _term(cell: str, _: bool) -> str:
    """Keep a term's label, whose first number is the term's."""
    label = cells.identifier(cell, _)
    if re.fullmatch(r"[-+\d.,]+([eE][-+]?\d+)?", label) and "-" not in label[1:]:
        label = str(cells.whole(1, MAX_TERM)(label, _))
    digits = re.search("[0-9]+", label)
    if not digits or not 1 <= int(digits[0][:9]) <= MAX_TERM:
        raise ValueError(f"a number from 1 to {MAX_TERM}, or a label with one, such as 2019-2024")
    return label


def _member(cell: str, _: bool) -> str:
    if _TOTAL.fullmatch(cell):
        raise ValueError("a member: remove the row of totals")
    return cells.identifier(cell, _)


_MEMBER = (
    replace(word("member").filled(), parse=_member),
    replace(column("term", parse=_term), may_be_empty=False),
    replace(CHAMBER, may_be_empty=False),
    *map(column, ("name", "party", "state")),
)
LONG = file(
    "long_table",
    "rollcall",
    *_MEMBER,
    word("rollcall").filled(),
    word("vote").present(),
    *(column("date", "date"), column("bill"), column("description")),
)
WIDE = file("wide_table", "member", *_MEMBER)


def with_rollcalls(path: Path, layout: Layout) -> Layout:
    """Give a wide table a column for each heading that does not describe the member."""
    names = set(map(plain, layout.header))
    if lacking := {"rollcall", "vote"} & names and {"rollcall", "vote"} - names:
        cause = f"this long table lacks the column {min(lacking)}. Rename the one that holds it."
        raise refusal(cause, path, layout.header_line)
    positions = dict(layout.positions)
    for position, heading in enumerate(map(str.strip, layout.header)):
        if not (
            position in layout.positions.values()
            or (position == 0 and _ROW_NUMBERS.fullmatch(heading))
            or _TOTAL.fullmatch(heading)
            or plain(heading) == "simulated"
        ):
            name = f"vote {cells.identifier(heading, True) or f'column {position + 1}'}"
            if positions.setdefault(name, position) != position:
                cause = f"two columns are named {heading}. Rename or remove one."
                raise refusal(cause, path, layout.header_line)
    votes = [word(name) for name in positions if name not in layout.positions]
    kind = replace(WIDE, columns=(*WIDE.columns, *votes))
    return replace(layout, kind=kind, positions=positions, stacked=LONG)


TABLE = Adapter(
    "table",
    (LONG,),
    """
    create temp table placed as
    select
        long_table.* replace (
            coalesce(try_cast(regexp_extract(term, '[0-9]+') as integer), 1) as term,
            coalesce(chamber, replace(legislature, '/', '-')) as chamber
        ),
        long_table.term as label, coalesce(nth, line) as place
    from long_table
    cross join given;

    insert into given_votes by name
    select line, term, chamber, rollcall, member, vote, name, party, state from placed;

    insert into given_rollcalls by name
    with rollcalls as (
        select
            term, chamber, rollcall, min(date) as date, min(bill) as bill, min(label) as label,
            min(description) as description, min(place) as place,
            try_cast(rollcall as bigint) as id
        from placed
        group by term, chamber, rollcall
    )
    select
        * exclude (label, id, place),
        if(count(id) over own = count(*) over own, id, place) as place,
        -- Roll calls that are numbered from 1 keep their numbers, whatever their dates.
        case when count(distinct id) over own = count(*) over own and min(id) over own = 1
            and max(id) over own = count(*) over own then id end as number,
        case
            when label <> term::varchar or term >= 1000 then label else 'Term ' || term
        end as term_label,
        case when term between 1000 and 2999 then term end as start_year
    from rollcalls
    window own as (partition by term, chamber)
    """,
    takes_codes=True,
    checks=(
        """
        select max(line), 'the terms ' || min(label) || ' and ' || max(label) || ' have the same '
            || 'first number, which is what tells terms apart. Number them differently.', true
        from placed group by term having min(lower(label)) <> max(lower(label))
        """,
        """
        select max(line), 'roll call ' || rollcall || ' is dated both ' || min(date) || ' and '
            || max(date) || '. Give each roll call an id of its own.', true
        from placed group by term, chamber, rollcall having min(date) <> max(date)
        """,
    ),
)

_PLACE = (TERM, CHAMBER.filled())
_ROLLNUMBER, _ICPSR = number("rollnumber", 1, MAX_ROLLCALLS).filled(), number("icpsr", 1).filled()
_PARTY_CODE = number("party_code")
_VOTES = file("votes_file", "cast_code", *_PLACE, _ROLLNUMBER, _ICPSR, word("cast_code").filled())
_MEMBERS = file(
    "members_file",
    "bioname",
    *(*_PLACE, _ICPSR, column("bioname").present(), _PARTY_CODE, column("state_abbrev")),
    number("district_code", high=32_000),
)
_ROLLCALLS = file(
    "rollcalls_file",
    "date",
    *(*_PLACE, _ROLLNUMBER, column("date", "date").present()),
    *map(column, ("bill_number", "vote_question", "vote_desc", "dtl_desc")),
    *(number(name, high=32_000) for name in ("yea_count", "nay_count")),
)
_PARTIES = file("parties_file", "party_name", _PARTY_CODE.filled(), column("party_name").present())

VOTEVIEW_LAYOUT = Adapter(
    "Voteview layout",
    (_VOTES, _MEMBERS, _ROLLCALLS, _PARTIES),
    """
    insert into given_votes by name
    select
        votes_file.line, congress as term, chamber, rollnumber as rollcall, icpsr as member,
        cast_code as vote, bioname as name, state_abbrev as state, district_code as district,
        party_code, coalesce(party_name, 'Party ' || party_code) as party
    from members_file
    semi join votes_file using (congress, chamber)
    left join votes_file using (congress, chamber, icpsr)
    left join (select party_code, max(party_name) as party_name from parties_file group by all)
        using (party_code);

    insert into given_rollcalls by name
    select distinct on (congress, chamber, rollnumber)
        congress as term, chamber, rollnumber as rollcall, rollnumber as number, date,
        bill_number as bill, vote_question as question, vote_desc as description,
        dtl_desc as detail, yea_count as yeas, nay_count as nays, 'Term ' || congress as term_label
    from (select distinct congress, chamber, rollnumber from votes_file)
    full join rollcalls_file using (congress, chamber, rollnumber)
    order by line
    """,
    optional=(_ROLLCALLS, _PARTIES),
    codes={str(code): code for code in range(10)},
    takes_codes=True,
    checks=(
        """
        select line, 'icpsr ' || icpsr || ' votes but is missing from the members file.', true
        from votes_file
        anti join members_file using (congress, chamber, icpsr)
        anti join (from members_file where chamber = 'President') using (congress, icpsr)
        """,
    ),
)
