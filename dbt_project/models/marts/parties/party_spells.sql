with terms as (
    select * from {{ ref('int_spell_terms') }}
),

members as (
    select * from {{ ref('int_members') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

changes as (
    select * from {{ ref('int_party_changes') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

scores as (
    select
        terms.person_id,
        terms.spell,
        chamber,
        vintages.score_vintage,
        {{ exact_avg('members.nokken_poole_dim1') }} as nokken_poole_dim1,
        max(terms.term) as last_term
    from terms
    inner join members using (congress, chamber, icpsr)
    left join vintages using (congress, chamber)
    where members.nokken_poole_dim1 is not null
    group by all
),

-- Scores of two estimations differ without anyone moving, so all of a person's spells use one.
scales as (
    select
        person_id,
        map_from_entries(list((spell, nokken_poole_dim1))) as scores
    from scores
    group by person_id, chamber, score_vintage
    qualify row_number() over (partition by person_id order by count(*) desc, max(last_term) desc) = 1
),

labelled as (
    select
        terms.person_id,
        terms.spell,
        arg_max(members.name, terms.term) as name,
        arg_max(members.party_code, terms.term) as party_code,
        arg_max(members.party_name, terms.term) as party_name,
        arg_max(caucuses.caucus_party, terms.term) as caucus_party,
        min(congress) as first_congress,
        arg_min(chamber, terms.term) as first_chamber,
        arg_min_null(terms.first_rollnumber, terms.term) as first_rollnumber,
        max(congress) as last_congress,
        arg_max(chamber, terms.term) as last_chamber,
        arg_max_null(terms.last_rollnumber, terms.term) as last_rollnumber,
        min(terms.first_day) as first_day,
        max(terms.last_day) as last_day
    from terms
    inner join members using (congress, chamber, icpsr)
    inner join caucuses using (congress, chamber, icpsr)
    group by all
),

spells as (
    select
        labelled.* replace (
            coalesce(opening.congress, labelled.first_congress) as first_congress,
            coalesce(opening.rollnumber, labelled.first_rollnumber) as first_rollnumber,
            case when closing.date_source = 'votes' then closing.congress else labelled.last_congress end
                as last_congress,
            case when closing.date_source <> 'congress' then closing.rollnumber - 1 else labelled.last_rollnumber end
                as last_rollnumber,
            -- Elsewhere the numbers of roll calls need not follow their dates.
            if({{ is_congress() }} or opening.date_source is not distinct from 'votes', null, labelled.first_day)
                as first_day,
            if({{ is_congress() }} or closing.date_source is not distinct from 'votes', null, labelled.last_day)
                as last_day
        ),
        opening.* exclude (person_id, spell, congress, chamber, rollnumber)
    from labelled
    left join changes as opening on labelled.person_id = opening.person_id and labelled.spell = opening.spell
    left join changes as closing on labelled.person_id = closing.person_id and labelled.spell + 1 = closing.spell
)

select
    spells.person_id,
    spells.name,
    spells.spell,
    spells.party_code,
    spells.party_name,
    spells.caucus_party,
    spells.first_congress,
    spells.last_congress,
    coalesce(spells.first_day, first_votes.date) as first_vote_date,
    scales.scores[spells.spell] as nokken_poole_dim1,
    lag(spells.party_name) over (partition by spells.person_id order by spells.spell) as previous_party,
    spells.old_party_support_before,
    spells.old_party_support_after,
    spells.new_party_support_before,
    spells.new_party_support_after,
    spells.window_votes,
    spells.old_party_unity_before,
    spells.old_party_unity_after,
    spells.new_party_unity_before,
    spells.new_party_unity_after,
    spells.first_chamber,
    spells.first_rollnumber,
    coalesce(spells.last_day, last_votes.date) as last_vote_date,
    spells.date_source
from spells
left join scales on spells.person_id = scales.person_id
left join rollcalls as first_votes
    on
        spells.first_congress = first_votes.congress and spells.first_chamber = first_votes.chamber
        and spells.first_rollnumber = first_votes.rollnumber
left join rollcalls as last_votes
    on
        spells.last_congress = last_votes.congress and spells.last_chamber = last_votes.chamber
        and spells.last_rollnumber = last_votes.rollnumber
order by spells.person_id, spells.spell
