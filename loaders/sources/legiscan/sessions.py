"""Which session a LegiScan dataset is of."""

# A bill's address names its state and session, as in /AZ/bill/HB2001/2011/X1. So does the folder,
# which alone shows a special session whose addresses lack the X.
_ADDRESS = r"legiscan.com/(\w\w)/bill/[^/]+/(\d{4})(?:/X(\d{1,3}))?"
_FOLDER = r"(?:\b([A-Z]{2})[/_])?(\d{4})-\d{4}_([^/]*?)(?:_CSV_[^/]*)?(?:/csv)?/[^/]*$"
_SPECIAL, _OTHER = "special|extra|called", "organi[sz]ation|veto"

# `special` is 0 for a regular session, and null for another that has no number.
SESSION = rf"""
    create temp table session as
    with named as (
        select
            (
                select mode(regexp_extract(url, '{_ADDRESS}', ['state', 'year', 'special']))
                from legiscan_bills
                where contains(url, 'legiscan.com/')
            ) as address,
            regexp_extract(replace(path, '\', '/'), '{_FOLDER}', ['state', 'year', 'title'])
                as folder,
            (select list(distinct year(date)) from legiscan_rollcalls) as years
        from given
    ),
    titled as (
        select
            *,
            lower(replace(folder.title, '_', ' ')) as title,
            try_cast(address.special as integer) as addressed,
            addressed is null and regexp_matches(title, '{_SPECIAL}|{_OTHER}') as is_titled,
            case
                when not is_titled then coalesce(addressed, 0)
                else try_cast(regexp_extract(title, '(\d{{1,3}})\w\w (?:{_SPECIAL})', 1) as integer)
            end as special,
            coalesce(
                try_cast(if(is_titled, folder.year, address.year) as integer),
                try_cast(folder.year as integer), list_min(years)
            ) as start_year
        from named
    )
    select
        coalesce(nullif(address.state, ''), nullif(folder.state, '')) as state,
        start_year, special is distinct from 0 as is_special,
        case
            when special is null then start_year || ' ' || title
            when special > 0 then start_year || ' special session ' || special
            when list_has_any(years, [start_year + 1, start_year + 2])
                then start_year || '-' || (start_year + 1) || ' session'
            else start_year || ' session'
        end as term_label,
        10 * start_year + least(9, coalesce(special, if(regexp_matches(title, '{_OTHER}'), 9, 1)))
            as term_number,
        if(special < 10, term_number::varchar, term_label) as term
    from titled
"""
