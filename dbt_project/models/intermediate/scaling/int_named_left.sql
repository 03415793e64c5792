with settings as (
    select * from {{ ref('stg_settings') }}
    where named_left is not null
),

members as (
    select * from {{ ref('int_members') }}
),

candidates as (
    select distinct
        party_name,
        null as person_id,
        party_name as name
    from members
    union all by name
    select distinct
        person_id,
        name
    from members
),

-- A whole name comes before a part of one, and then a party before a person.
matches as (
    select
        candidates.*,
        {{ search_words('settings.named_left') }} as wanted,
        {{ search_words('candidates.name') }} as words,
        words = wanted or {{ search_words("coalesce(candidates.person_id, '')") }} = wanted as is_whole
    from candidates
    cross join settings
    where len(wanted) > 0 and (is_whole or list_has_all(words, wanted))
    qualify rank() over (order by is_whole desc, candidates.party_name is null) = 1
),

parties as (
    select party_name from members
    where party_name is not null
    group by party_name
    order by count(*) desc, party_name asc
    limit 12
)

select
    party_name,
    person_id
from matches
union all
select
    null as party_name,
    error(concat(
        'The setting left=', named_left,
        case
            when exists (select 1 from matches)
                then ' fits more than one: ' || (
                    select array_to_string(list(concat(name, ' (' || person_id || ')') order by name)[:12], '; ')
                    from matches
                )
            else concat(
                ' fits no party and no member',
                '. The largest parties are ' || (select string_agg(party_name, ', ' order by party_name) from parties)
            )
        end,
        '. Build again with --set left=NAME, or with --set left=none.'
    )) as person_id
from settings
where (select count(*) from matches) <> 1 and exists (select 1 from members)
