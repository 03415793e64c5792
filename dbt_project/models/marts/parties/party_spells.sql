with members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

seats as (
    select * from {{ ref('int_seats') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

party_support as (
    select * from {{ ref('int_party_support') }}
),

terms as (
    select
        congress,
        chamber,
        icpsr,
        members.person_id,
        members.name,
        members.nokken_poole_dim1,
        labels.*,
        caucuses.caucus_party,
        seats.first_rollnumber as rollnumber,
        row_number() over (
            partition by members.person_id order by congress, chamber, seats.first_rollnumber, icpsr
        ) as term
    from members
    inner join labels using (party_code)
    inner join caucuses using (congress, chamber, icpsr)
    left join seats using (congress, chamber, icpsr)
    qualify count(distinct party_code) over (partition by members.person_id) > 1
),

numbered_terms as (
    select
        terms.*,
        (1 + count(*) filter (where not {{ continues_party('terms', 'previous') }}) over (
            partition by terms.person_id order by terms.term
        ))::integer as spell
    from terms
    left join terms as previous on terms.person_id = previous.person_id and terms.term = previous.term + 1
),

spells as (
    select
        terms.person_id,
        terms.spell,
        arg_max(terms.name, terms.term) as name,
        arg_max(terms.party_code, terms.term) as party_code,
        arg_max(terms.party_name, terms.term) as party_name,
        arg_max(terms.caucus_party, terms.term) as caucus_party,
        arg_min(terms.lineage, terms.term) as first_lineage,
        arg_max(terms.lineage, terms.term) as last_lineage,
        min(terms.congress) as first_congress,
        max(terms.congress) as last_congress,
        arg_min_null(rollcalls.date, terms.term) as first_vote_date,
        {{ exact_avg('terms.nokken_poole_dim1') }} as nokken_poole_dim1
    from numbered_terms as terms
    left join rollcalls using (congress, chamber, rollnumber)
    group by all
),

support as (
    select
        numbered_terms.person_id,
        numbered_terms.spell,
        labels.lineage,
        sum(party_support.votes_with_party) / nullif(sum(party_support.unity_votes), 0) as share
    from numbered_terms
    inner join party_support using (congress, chamber, icpsr)
    inner join labels on party_support.party_code = labels.party_code
    group by all
),

records as (
    select
        spells.*,
        map_from_entries(list((support.lineage, support.share)) filter (where support.share is not null))
            as support
    from spells
    left join support using (person_id, spell)
    group by all
)

select
    person_id,
    name,
    spell,
    party_code,
    party_name,
    caucus_party,
    first_congress,
    last_congress,
    first_vote_date,
    nokken_poole_dim1,
    lag(party_name) over career as previous_party,
    lag(support[last_lineage]) over career as old_party_support_before,
    support[lag(last_lineage) over career] as old_party_support_after,
    (lag(support) over career)[first_lineage] as new_party_support_before,
    case when spell > 1 then support[first_lineage] end as new_party_support_after
from records
window career as (partition by person_id order by spell)
qualify count(*) over (partition by person_id) > 1
order by person_id, spell
