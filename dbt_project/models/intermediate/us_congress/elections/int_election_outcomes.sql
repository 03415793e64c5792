with terms as (
    select * from {{ ref('int_house_terms') }}
),

party_outcomes as (
    select * from {{ ref('int_party_outcomes') }}
),

-- Here `congress` is the House whose members faced the election.
candidates as (
    select * replace (congress - 1 as congress) from {{ ref('int_named_candidates') }}
),

candidacies as (
    select * from candidates
    qualify row_number() over (
        partition by congress, person_id order by is_winner desc, margin desc, district asc
    ) = 1
),

namesakes as (
    select
        congress,
        namesake_id
    from candidates
    where namesake_id is not null
),

coverage as (
    select distinct
        congress,
        state
    from candidates
),

named_outcomes as (
    select
        'mit' as source,
        terms.congress,
        terms.person_id,
        case
            when candidacies.is_winner or terms.next_district is not null then 'won'
            when not candidacies.is_winner then 'lost'
            when (terms.congress, terms.person_id) not in (select * from namesakes) then 'absent'
        end as outcome,
        candidacies.margin
    from terms
    inner join coverage using (congress, state)
    left join candidacies using (congress, person_id)
)

select * from named_outcomes
union all by name
select * from party_outcomes
