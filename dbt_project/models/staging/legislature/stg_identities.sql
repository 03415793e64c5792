with members as (
    select * from {{ source('raw', 'members') }}
),

legislators as (
    select
        *,
        icpsr_id as icpsr,
        nullif(regexp_replace(wikipedia_id, ' \(.*\)$', ''), '') as common_name
    from {{ source('raw', 'legislators') }}
),

ids as (
    select
        icpsr,
        arg_max(bioguide_id, (congress, chamber)) as bioguide_id,
        max(person_id) as source_id,
        -- ORD files cut names short and have no bioguide id, so a CSV's name comes first.
        arg_max(bioname, (bioguide_id is not null, congress, chamber)) as voteview_name
    from members
    group by icpsr
),

listed_ids as (
    select
        icpsr,
        min(bioguide_id) as bioguide_id
    from legislators
    group by icpsr
    having count(distinct bioguide_id) = 1
),

identified as (
    select
        ids.icpsr,
        ids.voteview_name,
        ids.source_id,
        coalesce(ids.bioguide_id, listed_ids.bioguide_id) as bioguide_id
    from ids
    left join listed_ids on ids.icpsr = listed_ids.icpsr
),

-- Voteview writes "SURNAME, Given Names, Suffix (Nickname)".
name_parts as (
    select
        *,
        nullif(regexp_extract(voteview_name, ',.*\(([^)]+)\)', 1), '') as nickname,
        nullif(regexp_extract(voteview_name, ',.*[ ,](Jr\.|Sr\.|II|III|IV)( |,|$)', 1), '') as suffix,
        trim(regexp_replace(
            split_part(voteview_name, ',', 2), '\(.*| (Jr\.|Sr\.|II|III|IV)\s*($|\(.*)', ''
        )) as given_names,
        array_to_string(list_transform(
            regexp_extract_all(
                regexp_replace(trim(split_part(voteview_name, ',', 1)), '^MC', 'Mc'), '\p{Lu}+|\P{Lu}+'
            ),
            lambda letters: left(letters, 1) || lower(substr(letters, 2))
        ), '') as surname
    from identified
)

select
    name_parts.icpsr,
    name_parts.bioguide_id,
    name_parts.voteview_name,
    legislators.gender,
    legislators.birthday,
    coalesce(name_parts.source_id, name_parts.bioguide_id, 'icpsr-' || name_parts.icpsr) as person_id,
    coalesce(
        case when not {{ is_congress() }} then coalesce(name_parts.voteview_name, name_parts.source_id) end,
        legislators.common_name,
        legislators.nickname || ' ' || legislators.last_name,
        replace(legislators.full_name, ',', ''),
        name_parts.nickname || ' ' || name_parts.surname,
        nullif(trim(concat_ws(' ', name_parts.given_names, name_parts.surname, name_parts.suffix)), ''),
        'ICPSR ' || name_parts.icpsr
    ) as name
from name_parts
left join legislators on name_parts.bioguide_id = legislators.bioguide_id
