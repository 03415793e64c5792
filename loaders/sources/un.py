"""The UN General Assembly, as the unvotes package, Erik Voeten and the UN's library publish it."""

from loaders.kinds import Calendar, Column, Kind
from loaders.legislatures.adapter import Adapter, column, number, published, word, years_around
from loaders.limits import MAX_TERM

_CHAMBER = "'General Assembly' as chamber"
_ROLLCALL, _SESSION = number("rcid").filled(), number("session", 1, MAX_TERM).filled()
_DESCRIPTION = (column("date", "date"), column("unres"), column("short"), column("descr"))
_ABOUT = f"""
    session as term, session as term_number, 'Session ' || session as term_label,
    1945 + session as start_year, {_CHAMBER}, rcid as rollcall, rcid as place, date,
    unres as bill, short as description, descr as detail
"""


def _by_session(table: str, mark: str, *columns: Column) -> Kind:
    calendar = Calendar(lambda session: years_around(1945 + session), "session")
    return published(table, mark, *columns, calendar=calendar)


_VOTES = published("unvotes", "country", _ROLLCALL, word("country").filled(), word("vote").filled())
_ROLLCALLS = _by_session("unvotes_roll_calls", "descr", _ROLLCALL, _SESSION, *_DESCRIPTION)
_ISSUES = published("unvotes_issues", "issue", _ROLLCALL, column("issue").present())

# A country is known by its name, since three that no longer exist have no code.
UNVOTES = Adapter(
    "unvotes",
    (_VOTES, _ROLLCALLS, _ISSUES),
    rollcalls=f"""
    insert into given_rollcalls by name
    select distinct on (rcid) {_ABOUT}, topics
    from unvotes_roll_calls
    left join (select rcid, list(issue) as topics from unvotes_issues group by all) using (rcid)
    order by line
    """,
    votes="""
    select line, term, chamber, rollcall, country as member, vote
    from unvotes
    inner join given_rollcalls on rcid = place
    """,
    optional=(_ISSUES,),
    checks=(
        """
        select line, 'roll call ' || rcid || ' is missing from the roll calls file.', true
        from unvotes anti join unvotes_roll_calls using (rcid)
        """,
    ),
    abstentions="midway",
)

_ISSUE_FLAGS = {
    "me": "Palestinian conflict",
    "nu": "Nuclear weapons and nuclear material",
    "di": "Arms control and disarmament",
    "hr": "Human rights",
    "co": "Colonialism",
    "ec": "Economic development",
}
_TOPICS = ", ".join(f"if({flag} = '1', '{topic}', null)" for flag, topic in _ISSUE_FLAGS.items())
_COUNTRY = number("ccode", 1)
_CODED_VOTES = _by_session(
    "voeten_votes",
    "ccode",
    *(_ROLLCALL, _SESSION, _COUNTRY.present(), word("vote").filled()),
    *(column("countryname"), column("country"), *_DESCRIPTION),
    *map(word, _ISSUE_FLAGS),
)
_STATES = published("cow_states", "statenme", _COUNTRY.filled(), column("statenme").present())
_NAMES = published(
    "voeten_countries", "countryname", _COUNTRY.filled(), column("countryname").present()
)
_IS_NAMELESS = "ccode is null and countryname is null and country is null"

VOETEN = Adapter(
    "Voeten",
    (_CODED_VOTES, _STATES, _NAMES),
    rollcalls=f"""
    insert into given_rollcalls by name
    select {_ABOUT}, [{_TOPICS}] as topics
    from voeten_votes
    where line in (select min(line) from voeten_votes group by session, rcid)
    """,
    # A country with no code has that of its abbreviation in other rows, or else that of its name.
    votes=f"""
    select
        line, session as term, {_CHAMBER}, rcid as rollcall, code as member, vote,
        coalesce(countryname, listed, coded, 'Country ' || code, country) as name
    from (
        select *, coalesce(ccode, latest_code) as code
        from voeten_votes
        left join (
            select country, arg_max(ccode, (session, ccode)) as latest_code
            from voeten_votes where ccode is not null group by all
        ) using (country)
        where not ({_IS_NAMELESS})
    )
    left join (select ccode as code, max(countryname) as listed from voeten_countries group by all)
        using (code)
    left join (select ccode as code, max(statenme) as coded from cow_states group by all)
        using (code)
    """,
    optional=(_STATES, _NAMES),
    codes={"1": 1, "2": 10, "3": 6, "8": 9, "9": 0},
    checks=(
        """
        select null, 'countries have numbers for names. To name them, load it together with a '
            || 'table of ccode and countryname, such as the published ideal points.', false
        from given_votes having bool_and(name = 'Country ' || member)
        """,
        f"""
        select null, 'set aside ' || count(*) || ' of its rows for naming no country, the first '
            || 'on line ' || min(line) || '.', false
        from voeten_votes where {_IS_NAMELESS} having count(*) > 0
        """,
    ),
    abstentions="midway",
)

_LIBRARY_VOTES = published(
    "library_votes",
    "ms_vote",
    *(number("undl_id").filled(), word("ms_code").present(), column("ms_name").present()),
    *(word("ms_vote").present(), word("session").filled(), column("date", "date")),
    *map(column, ("resolution", "title", "agenda_title", "subjects")),
    *(number(name, high=32_000) for name in ("total_yes", "total_no")),
)

# Special and emergency special sessions are counted apart, as S-10 and ES-10, or 10sp and 10emsp.
LIBRARY = Adapter(
    "UNDL",
    (_LIBRARY_VOTES,),
    rollcalls=rf"""
    insert into given_rollcalls by name
    with sessions as (
        select
            *,
            nullif(regexp_extract(resolution, '/(E?S-\d+)/', 1), '') as symbol,
            lower(coalesce(symbol, session)) as said,
            try_cast(regexp_extract(said, '\d{{1,3}}') as integer) as nth,
            case
                when regexp_matches(said, '^\W*es|em') then 'Emergency special session'
                when regexp_matches(said, '^\W*s\W*\d|sp') then 'Special session'
            end as series
        from library_votes
        where line in (select min(line) from library_votes group by undl_id)
    )
    select
        concat_ws(' ', series, coalesce(nth::varchar, said)) as term,
        nth + case when series is null then 0 when series like 'S%' then 200 else 300 end
            as term_number,
        concat_ws(' ', coalesce(series, 'Session'), coalesce(nth::varchar, said)) as term_label,
        if(series is null, 1945 + nth, null) as start_year, series is not null as is_special,
        {_CHAMBER}, undl_id as rollcall, undl_id as place, date, resolution as bill,
        title as description, agenda_title as detail, total_yes as yeas, total_no as nays,
        list_transform(string_split(subjects, '|'), lambda subject: trim(subject)) as topics
    from sessions
    """,
    votes="""
    select line, term, chamber, rollcall, ms_code as member, ms_name as name, ms_vote as vote
    from library_votes
    inner join given_rollcalls on undl_id = place
    where coalesce(ms_code, ms_name) is not null
    """,
    codes={"a": 10, "x": 9},
    abstentions="midway",
)
