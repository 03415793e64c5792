with claims as (
    select
        *,
        split_part(figure, '.', 1) as model
    from {{ ref('int_printed_claims') }}
),

figures as (
    {% for topic in ['coefficient', 'series', 'heuristic', 'community', 'switch', 'member'] %}
        select * from {{ ref('int_' ~ topic ~ '_figures') }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
),

networks as (
    select * from {{ ref('int_study_networks') }}
    where method = 'replication' and max_modularity is not null
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
),

members as (
    select * from {{ ref('int_claim_members') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

loaded as (
    select
        chamber,
        list(congress) as congresses
    from networks
    inner join coverage using (congress, chamber)
    where coverage.is_incomplete is not true
    group by chamber
),

returns as (
    select count(distinct congress) as houses
    from members
    where scope = 'reproduced'
),

fits as (
    select
        chamber,
        split_part(figure, '.', 1) as model,
        max(skip_reason) as skip_reason,
        max(value) filter (where figure like '%.observations') as observations,
        max(value) filter (where figure like '%.congresses') as congresses
    from figures
    where scope = 'reproduced'
    group by all
),

printed_samples as (
    select
        chamber,
        model,
        printed::integer as observations
    from claims
    where section = 'Table 1' and figure like '%.observations'
),

obstacles as (
    select
        claims.claim_id,
        generate_series(claims.first_congress, claims.last_congress) as needed,
        len(needed) - len(list_intersect(needed, coalesce(loaded.congresses, []))) as missing,
        case
            when settings.is_simulated then 'The data are simulated.'
            when claims.obstacle is not null then claims.obstacle
            when missing = 1 and len(needed) = 1
                then format('Votes are missing or incomplete for {} {}.', claims.chamber, needed[1])
            when missing > 0
                then format(
                    'Votes are missing or incomplete for {} of {}s {}-{}.',
                    missing, claims.chamber, needed[1], needed[-1]
                )
            when claims.needs_full_depth and settings.depth <> 'full' then 'It needs `rollcall build --depth full`.'
            when claims.needs_returns and returns.houses < len(needed)
                then format('Election returns cover {} of its {} Houses.', returns.houses, len(needed))
            when fits.skip_reason is not null then 'The model was skipped: ' || fits.skip_reason || '.'
            when fits.congresses < len(needed)
                then format('Inputs of the model cover {:.0f} of its {} Houses.', fits.congresses, len(needed))
            when fits.observations < printed_samples.observations
                then format(
                    'Inputs of the model cover {:.0f} of its {} Congresses.',
                    fits.observations, printed_samples.observations
                )
        end as obstacle
    from claims
    cross join settings
    cross join returns
    left join loaded using (chamber)
    left join fits using (chamber, model)
    left join printed_samples using (chamber, model)
),

scopes as (
    select unnest(['reproduced', 'default_method', 'to_date']) as scope
)

select
    claims.claim_id,
    scopes.scope,
    claims.printed,
    claims.printed_std_error,
    if(obstacles.obstacle is null, figures.value, null) as value,
    if(obstacles.obstacle is null, figures.p_value, null) as p_value,
    coalesce(obstacles.obstacle, if(figures.value is null, 'The loaded data give no such figure.', null)) as obstacle
from claims
inner join obstacles using (claim_id)
cross join scopes
left join figures using (scope, chamber, figure)
order by claims.claim_id, scopes.scope
