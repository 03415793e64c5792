with positions as (
    select * from {{ ref('int_positions') }}
),

centralities as (
    select * from {{ ref('int_centrality') }}
    where centrality is not null
),

settings as (
    select * from {{ ref('stg_settings') }}
),

-- Absentees are left out. Their centrality rests on few roll calls, and is lowered by each colleague with whom they
-- shared none.
regulars as (
    select * from {{ ref('int_ballots') }}
    where
        contested_votes >= (select settings.min_votes from settings)
        and participation >= (select settings.min_participation from settings)
),

chambers as (
    select * from {{ ref('chambers') }}
    where is_comparable
),

members as (
    select
        positions.*,
        centralities.centrality,
        positions.party_code = chambers.majority_party_code as is_majority,
        positions.party_code = chambers.minority_party_code as is_minority,
        median(positions.dim1) over (partition by congress, chamber, positions.scale) as median_dim1
    from positions
    inner join centralities using (congress, chamber, icpsr)
    inner join chambers using (congress, chamber)
    semi join regulars using (congress, chamber, icpsr)
)

{% set distance = 'abs(dim1 - median_dim1)' %}

select
    congress,
    chamber,
    scale,
    count(*)::integer as members,
    {{ correlation('dim1', 'centrality') }} as dim1_correlation,
    {{ correlation('dim2', 'centrality') }} as dim2_correlation,
    {{ correlation('is_majority::integer', 'centrality') }} as majority_correlation,
    {{ correlation(distance, 'centrality') }} as distance_correlation,
    {{ correlation(distance, 'centrality', 'is_majority') }} as majority_distance_correlation,
    {{ correlation(distance, 'centrality', 'is_minority') }} as minority_distance_correlation,
    median_dim1,
    first(dim1 order by centrality desc, icpsr asc) as most_central_dim1
from members
group by congress, chamber, scale, median_dim1
order by congress, chamber, scale
