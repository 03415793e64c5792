with members as (
    select * from {{ ref('int_members') }}
    where not is_delegate and party_code is not null
),

scores as (
    select * from {{ ref('ideology_scores') }}
),

ballots as (
    select * from {{ ref('int_ballots') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where not is_partial
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

placed as (
    select
        members.*,
        scores.score,
        -- One stray score from a handful of votes would make a whole party overlap.
        case when ballots.participation >= settings.min_participation then scores.score end as regular_score
    from members
    left join scores using (congress, chamber, icpsr)
    left join ballots using (congress, chamber, icpsr)
    cross join settings
),

parties as (
    select
        congress,
        chamber,
        party_code,
        party_name,
        count(*)::integer as members,
        {% for scale, column in [
            ('score', 'score'), ('nominate', 'nominate_dim1'), ('nokken_poole', 'nokken_poole_dim1')
        ] %}
            {{ exact_avg(column) }} as {{ scale }}_mean,
            median({{ column }}) as {{ scale }}_median,
            stddev_samp({{ column }} order by icpsr) as {{ scale }}_spread,
        {% endfor %}
        min(regular_score) as leftmost,
        max(regular_score) as rightmost
    from placed
    group by congress, chamber, party_code, party_name
),

rivals as (
    select
        congress,
        chamber,
        own.party_code,
        other.party_name,
        other.leftmost,
        other.rightmost,
        own.score_mean < other.score_mean as is_to_the_right
    from parties as own
    inner join parties as other using (congress, chamber)
    inner join labels on other.party_code = labels.party_code
    where own.party_code <> other.party_code and labels.is_party
    qualify row_number() over (
        partition by congress, chamber, own.party_code order by other.members desc, other.party_code asc
    ) = 1
),

crossings as (
    select
        congress,
        chamber,
        party_code,
        rivals.party_name as rival_party,
        avg(if(is_to_the_right, regular_score > leftmost, regular_score < rightmost)::integer) as overlap
    from placed
    inner join rivals using (congress, chamber, party_code)
    group by congress, chamber, party_code, rivals.party_name
)

select
    congress,
    chamber,
    party_code,
    parties.party_name,
    parties.members,
    parties.score_mean,
    parties.score_median,
    parties.score_spread,
    crossings.rival_party,
    crossings.overlap,
    parties.nominate_mean,
    parties.nominate_median,
    parties.nominate_spread,
    parties.nokken_poole_mean,
    parties.nokken_poole_median,
    parties.nokken_poole_spread,
    vintages.score_vintage
from parties
semi join coverage using (congress, chamber)
left join crossings using (congress, chamber, party_code)
left join vintages using (congress, chamber)
order by congress, chamber, party_code
