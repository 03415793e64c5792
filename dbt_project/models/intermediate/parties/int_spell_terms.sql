with members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

seats as (
    select * from {{ ref('int_seats') }}
),

terms as (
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
        row_number() over (
            partition by members.person_id order by congress, chamber, seats.first_rollnumber, icpsr
        )::integer as term
    from members
    inner join labels using (party_code)
    left join seats using (congress, chamber, icpsr)
    qualify count(distinct party_code) over (partition by members.person_id) > 1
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
