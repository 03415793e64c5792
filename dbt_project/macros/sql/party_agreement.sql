{# The steps from pairs' agreement to parties'. Like those in networks.sql, a study may take them too. #}

{# `affiliations` has congress, chamber, icpsr and party_code. #}
{% macro party_sides(affiliations) -%}
    select
        congress,
        chamber,
        affiliations.icpsr,
        -- Where a label is no party, each member stands alone.
        case when not labels.is_party then -affiliations.icpsr else affiliations.party_code end as party_key,
        case affiliations.party_code
            when majorities.majority_party_code then 'majority'
            when majorities.minority_party_code then 'minority'
            else 'other'
        end as side
    from {{ affiliations }} as affiliations
    left join {{ ref('int_majorities') }} as majorities using (congress, chamber)
    left join {{ ref('stg_party_labels') }} as labels on affiliations.party_code = labels.party_code
    order by congress, chamber, affiliations.icpsr
{%- endmacro %}


{% macro agreement_bins(agreement, sides) -%}
    -- Given inner joins, DuckDB may first pair up all the members, at five times the cost.
    with sided_pairs as (
        select
            agreement.*,
            case one.party_key = other.party_key when true then one.side when false then 'cross' end as side
        from {{ agreement }} as agreement
        {%- for alias, member in [('one', 'icpsr_a'), ('other', 'icpsr_b')] %}
        left join {{ sides }} as {{ alias }}
            on
                agreement.congress = {{ alias }}.congress and agreement.chamber = {{ alias }}.chamber
                and agreement.{{ member }} = {{ alias }}.icpsr
        {%- endfor %}
    )
    {% for rollcall_set, prefix in [('all', ''), ('contested', 'contested_')] %}
    select
        congress,
        chamber,
        '{{ rollcall_set }}' as rollcall_set,
        side,
        least((50 * {{ prefix }}agreed_votes)::integer // {{ prefix }}shared_votes, 49) as bin,
        count(*)::integer as pairs,
        {{ exact_avg(prefix ~ 'agreed_votes / ' ~ prefix ~ 'shared_votes') }} as mean_agreement
    from sided_pairs
    where {{ prefix }}shared_votes > 0 and side is not null
    group by all
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# The sums are of decimals, because a sum of doubles depends on the order of the rows. #}
{% macro mean_party_agreement(bins) -%}
    {%- set kinds = {
        'same_party': "side <> 'cross'",
        'cross_party': "side = 'cross'",
        'majority_pairs': "side = 'majority'",
        'minority_pairs': "side = 'minority'",
    } -%}
    select
        congress,
        chamber
        {%- for rollcall_set, prefix in [('all', ''), ('contested', 'contested_')] %}
        {%- for name, condition in kinds.items() %}
        {%- set rows = "filter (where rollcall_set = '" ~ rollcall_set ~ "' and " ~ condition ~ ')' %},
        sum((pairs * mean_agreement)::decimal(18, 10)) {{ rows }} / sum(pairs) {{ rows }} as {{ prefix }}{{ name }}
        {%- endfor %}
        {%- endfor %}
    from {{ bins }}
    group by congress, chamber
    order by congress, chamber
{%- endmacro %}
