"""Another legislature in the layout of Voteview's files, with any chambers and dates."""

from loaders.legislatures import CHAMBER, TERM
from loaders.legislatures.adapter import Adapter, column, file, number, word
from loaders.limits import MAX_ROLLCALLS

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
    *map(column, ("bill_number", "vote_question", "vote_desc", "dtl_desc", "vote_result")),
    *(number(name, high=32_000) for name in ("yea_count", "nay_count")),
)
_PARTIES = file("parties_file", "party_name", _PARTY_CODE.filled(), column("party_name").present())

VOTEVIEW_LAYOUT = Adapter(
    "Voteview layout",
    (_VOTES, _MEMBERS, _ROLLCALLS, _PARTIES),
    rollcalls="""
    insert into given_rollcalls by name
    select distinct on (congress, chamber, rollnumber)
        congress as term, congress as term_number, 'Term ' || congress as term_label, chamber,
        rollnumber as rollcall, rollnumber as number, rollnumber as place, date,
        bill_number as bill, vote_question as question, vote_desc as description,
        dtl_desc as detail, vote_result as result, yea_count as yeas, nay_count as nays
    from (select distinct congress, chamber, rollnumber from votes_file)
    full join rollcalls_file using (congress, chamber, rollnumber)
    order by line
    """,
    votes="""
    select
        votes_file.line, congress as term, chamber, rollnumber as rollcall, icpsr as member,
        cast_code as vote, bioname as name, state_abbrev as state, district_code as district,
        party_code, coalesce(party_name, 'Party ' || party_code) as party
    from members_file
    semi join votes_file using (congress, chamber)
    left join votes_file using (congress, chamber, icpsr)
    left join (select party_code, max(party_name) as party_name from parties_file group by all)
        using (party_code)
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
    upgrades=("the results of its roll calls",),
)
