{# Enough draws for a standard error that is right to within a tenth. #}
{% set draws = 100 %}

with fits as (
    select * from {{ ref('int_linked_fit') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
    where is_party
),

members as (
    select * from {{ ref('int_members') }}
    where not is_delegate
),

estimates as (
    select
        congress,
        chamber,
        scale_id,
        unnest(members, recursive := true),  -- noqa: AL03
        unnest(member_draws).thousandths[:{{ draws }}] as thousandths
    from fits
),

-- Someone with two ids in one party counts once, under the id that cast more votes.
people as (
    select
        congress,
        chamber,
        estimates.scale_id,
        labels.lineage,
        members.person_id,
        round(1e6 * estimates.score)::integer as millionths,
        estimates.thousandths
    from estimates
    inner join members using (congress, chamber, icpsr)
    inner join labels using (party_code)
    qualify row_number() over (
        partition by congress, chamber, labels.lineage, members.person_id
        order by estimates.scaled_votes desc, icpsr asc
    ) = 1
),

careers as (
    select
        *,
        lag(congress) over career = congress - 1 as has_stayed,
        lead(congress) over career = congress + 1 as will_stay
    from people
    window career as (partition by chamber, scale_id, lineage, person_id order by congress)
),

-- Draw 0 is the estimate itself.
frames as (
    select
        congress,
        chamber,
        unnest(range({{ draws }} + 1)) as draw,
        unnest([struct_pack(origin, unit)] || frame_draws[:{{ draws }}], recursive := true)  -- noqa: AL03
    from fits
),

drawn as (
    select
        * exclude (thousandths, millionths, person_id),
        unnest(range({{ draws }} + 1)) as draw,
        -- Whole millionths add up to the same sum in any order.
        millionths + 1000 * unnest([0] || thousandths)::integer as place
    from careers
),

means as (
    select
        congress,
        chamber,
        scale_id,
        lineage,
        draw,
        avg(place) / 1e6 as everyone,
        avg(case when has_stayed then place end) / 1e6 as stayed,
        avg(case when will_stay then place end) / 1e6 as staying
    from drawn
    group by all
),

common_means as (
    select
        means.* replace (
            {% for name in ('everyone', 'stayed', 'staying') %}
                frames.origin + frames.unit * means.{{ name }} as {{ name }}{{ ',' if not loop.last }}
            {% endfor %}
        )
    from means
    inner join frames using (congress, chamber, draw)
),

steps as (
    select
        later.congress,
        chamber,
        lineage,
        draw,
        later.everyone - earlier.everyone as movement,
        later.stayed - earlier.staying as adaptation
    from common_means as later
    inner join common_means as earlier using (chamber, scale_id, lineage, draw)
    where later.congress = earlier.congress + 1
)

select
    congress,
    chamber,
    lineage,
    max(movement) filter (where draw = 0) as movement,
    stddev_samp(movement order by draw) filter (where draw > 0) as movement_error,
    max(adaptation) filter (where draw = 0) as adaptation,
    stddev_samp(adaptation order by draw) filter (where draw > 0) as adaptation_error
from steps
group by all
order by congress, chamber, lineage
