with members as (
    select * from {{ ref('int_members') }}
),

voters as (
    select * from {{ ref('int_voters') }}
),

ideal_points as (
    select * from {{ ref('int_ideal_points') }}
),

scores as (
    select
        members.*,
        ideal_points.dim1 as wnominate_dim1,
        ideal_points.dim2 as wnominate_dim2
    from members
    semi join voters using (congress, chamber, icpsr)
    left join ideal_points using (congress, chamber, icpsr)
)

{% for scale, prefix in [
    ('dw_nominate', 'nominate'), ('nokken_poole', 'nokken_poole'), ('wnominate', 'wnominate')
] %}
    select
        congress,
        chamber,
        icpsr,
        party_code,
        '{{ scale }}' as scale,
        {{ prefix }}_dim1 as dim1,
        {{ prefix }}_dim2 as dim2
    from scores
    where {{ prefix }}_dim1 is not null
    {{ 'union all' if not loop.last }}
{% endfor %}
