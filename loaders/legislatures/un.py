"""The UN General Assembly, in the layout of the unvotes package and in Erik Voeten's."""

from loaders.legislatures.adapter import Adapter, column, file, number, word
from loaders.limits import MAX_TERM

_ROLLCALL, _SESSION = number("rcid").filled(), number("session", 1, MAX_TERM).filled()
_DESCRIPTION = (column("date", "date"), column("unres"), column("short"), column("descr"))
_ABOUT = """
    session as term, 'General Assembly' as chamber, rcid as rollcall, rcid as place, date,
    unres as bill, short as description, descr as detail, 'Session ' || session as term_label,
    1945 + session as start_year
"""

_VOTES = file("unvotes", "country", _ROLLCALL, word("country").filled(), word("vote").filled())
_ROLLCALLS = file("unvotes_roll_calls", "descr", _ROLLCALL, _SESSION, *_DESCRIPTION)
_ISSUES = file("unvotes_issues", "issue", _ROLLCALL, column("issue").present())

# A country is known by its name, since three that no longer exist have no code.
UNVOTES = Adapter(
    "unvotes",
    (_VOTES, _ROLLCALLS, _ISSUES),
    f"""
    insert into given_rollcalls by name
    select distinct on (rcid) {_ABOUT}, topics
    from unvotes_roll_calls
    left join (select rcid, list(issue) as topics from unvotes_issues group by all) using (rcid)
    order by line;

    insert into given_votes by name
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
_COUNTRY = number("ccode", 1).filled()
_CODED_VOTES = file(
    "voeten_votes",
    "ccode",
    *(_ROLLCALL, _SESSION, _COUNTRY, word("vote").filled(), column("countryname")),
    *_DESCRIPTION,
    *map(word, _ISSUE_FLAGS),
)
_STATES = file("cow_states", "statenme", _COUNTRY, column("statenme").present())
_NAMES = file("voeten_countries", "countryname", _COUNTRY, column("countryname").present())

VOETEN = Adapter(
    "Voeten",
    (_CODED_VOTES, _STATES, _NAMES),
    f"""
    insert into given_rollcalls by name
    select {_ABOUT}, [{_TOPICS}] as topics
    from voeten_votes
    where line in (select min(line) from voeten_votes group by session, rcid);

    insert into given_votes by name
    select
        line, session as term, 'General Assembly' as chamber, rcid as rollcall, ccode as member,
        vote, coalesce(countryname, listed, coded, 'Country ' || ccode) as name
    from voeten_votes
    left join (select ccode, max(countryname) as listed from voeten_countries group by all)
        using (ccode)
    left join (select ccode, max(statenme) as coded from cow_states group by all) using (ccode)
    """,
    optional=(_STATES, _NAMES),
    codes={"1": 1, "2": 10, "3": 6, "8": 9, "9": 0},
    checks=(
        """
        select null, 'countries have numbers for names. To name them, load it together with a '
            || 'table of ccode and countryname, such as the published ideal points.', false
        from given_votes having bool_and(name = 'Country ' || member)
        """,
    ),
    abstentions="midway",
)
