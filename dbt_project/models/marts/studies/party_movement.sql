with members as (
    select * from {{ ref('int_members') }}
    where not is_delegate and nokken_poole_dim1 is not null
),

labels as (
    select * from {{ ref('stg_party_labels') }}
    where is_party
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where is_comparable
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

people as (
    select
        congress,
        chamber,
        labels.lineage,
        members.person_id,
        min(party_code) as party_code,
        {{ exact_avg('members.nokken_poole_dim1') }} as score
    from members
    inner join labels using (party_code)
    group by congress, chamber, labels.lineage, members.person_id
),

labelled as (
    select
        *,
        count(*) over (partition by congress, chamber, party_code) as label_size
    from people
),

parties as (
    select
        congress,
        chamber,
        lineage,
        vintages.score_vintage,
        arg_max(party_code, (label_size, party_code)) as party_code,
        count(*)::integer as members,
        {{ exact_avg('score') }} as mean
    from labelled
    semi join coverage using (congress, chamber)
    left join vintages using (congress, chamber)
    group by congress, chamber, lineage, vintages.score_vintage
),

continuing as (
    select
        later.congress,
        chamber,
        lineage,
        count(*)::integer as members,
        {{ exact_avg('earlier.score') }} as earlier_mean,
        {{ exact_avg('later.score') }} as later_mean,
        stddev_samp(later.score - earlier.score order by person_id) / sqrt(count(*)) as adaptation_error
    from people as later
    inner join people as earlier using (chamber, lineage, person_id)
    where later.congress = earlier.congress + 1
    group by later.congress, chamber, lineage
),

steps as (
    select
        later.congress,
        later.chamber,
        later.party_code,
        later.members,
        coalesce(continuing.members, 0) as continuing_members,
        later.mean - earlier.mean as movement,
        continuing.later_mean - continuing.earlier_mean as adaptation,
        continuing.adaptation_error,
        continuing.earlier_mean - earlier.mean as departures,
        later.mean - continuing.later_mean as arrivals,
        case
            when later.score_vintage <> earlier.score_vintage
                then 'Voteview re-estimated its scores between the files of this Congress and the last.'
        end as skip_reason
    from parties as later
    left join continuing using (congress, chamber, lineage)
    inner join parties as earlier
        on later.chamber = earlier.chamber and later.lineage = earlier.lineage and later.congress = earlier.congress + 1
)

select
    steps.congress,
    steps.chamber,
    party_code,
    labels.party_name,
    steps.members,
    steps.continuing_members,
    {% for name, value in [
        ('movement', 'steps.movement'),
        ('adaptation', 'coalesce(steps.adaptation, 0)'),
        ('replacement', 'steps.movement - coalesce(steps.adaptation, 0)'),
        ('departures', 'departures'),
        ('arrivals', 'arrivals'),
    ] %}
        case when steps.skip_reason is null then {{ value }} end as {{ name }},
    {% endfor %}
    steps.skip_reason,
    case when steps.skip_reason is null then steps.adaptation_error end as adaptation_error,
    common.movement as common_movement,
    common.movement_error as common_movement_error,
    common.adaptation as common_adaptation,
    common.adaptation_error as common_adaptation_error
from steps
inner join labels using (party_code)
left join {{ ref('int_common_movement') }} as common using (congress, chamber, lineage)
order by steps.congress, steps.chamber, party_code
