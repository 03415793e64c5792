with members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

seats as (
    select * from {{ ref('int_seats') }}
),

seated as (
    select
        congress,
        chamber,
        icpsr,
        members.person_id,
        party_code,
        labels.lineage,
        labels.parent_lineage,
        seats.first_rollnumber,
        seats.last_rollnumber,
        seats.first_day,
        seats.last_day,
        -- Elsewhere terms can overlap, and the numbers of roll calls need not follow their dates.
        not {{ is_congress() }} and bool_and(seats.first_day is not null) over career as is_by_date
    from members
    inner join labels using (party_code)
    left join seats using (congress, chamber, icpsr)
    window career as (partition by members.person_id)
    qualify count(distinct party_code) over career > 1
),

terms as (
    select
        * exclude (is_by_date),
        row_number() over (
            partition by person_id
            order by case when is_by_date then first_day end, congress, chamber, first_rollnumber, icpsr
        )::integer as term
    from seated
),

numbered as (
    select
        terms.* exclude (parent_lineage),
        (1 + count(*) filter (where not {{ continues_party('terms', 'previous') }}) over (
            partition by terms.person_id order by terms.term
        ))::integer as spell
    from terms
    left join terms as previous on terms.person_id = previous.person_id and terms.term = previous.term + 1
)

select * from numbered
qualify max(spell) over (partition by person_id) > 1
order by person_id, term
