"""LegiScan's bills, and the steps of their history."""

import html

from loaders import cells
from loaders.legislatures.adapter import column, number, published


def unescaped(cell: str, is_simulated: bool) -> str:
    return cells.text(html.unescape(cell), is_simulated)


# Dates are read as text, because a step with an unknown date, 0000-00-00, is still a step.
BILLS = published(
    "legiscan_bills",
    "bill_number",
    number("bill_id").filled(),
    column("bill_number").present(),
    *(column(name, parse=unescaped) for name in ("title", "description", "last_action")),
    *map(column, ("status_desc", "last_action_date", "url", "state_link")),
)
HISTORY = published(
    "legiscan_history",
    "sequence",
    number("bill_id").filled(),
    column("date").present(),
    column("chamber"),
    number("sequence").present(),
    column("action", parse=unescaped).present(),
)


def _day(text: str) -> str:
    return f"if(year(try_cast({text} as date)) > 1970, try_cast({text} as date), null)"


GIVE_BILLS = f"""
    insert into given_bills by name
    select distinct on (bill_id)
        term, coalesce(bill_number, bill_id::varchar) as bill_number, title,
        nullif(description, title) as summary, status_desc as status, last_action,
        {_day("last_action_date")} as last_action_date, url, state_link as official_url
    from legiscan_bills, session
    order by line;

    insert into given_history by name
    select
        term, coalesce(bill_number, bill_id::varchar) as bill_number,
        row_number() over (partition by bill_id order by sequence, line) as step,
        {_day("date")} as date, chamber as acting_chamber, action
    from (
        select bill_id, date, chamber, sequence, action, min(line) as line
        from legiscan_history where action is not null group by all
    )
    left join (select distinct on (bill_id) bill_id, bill_number from legiscan_bills order by line)
        using (bill_id)
    cross join session
"""
