{% set unit_note = 'Divisiveness is rescaled to 0-1, so the most divisive member of the sample sets its unit.' %}

with statements as (
    select * from {{ ref('printed_statements') }}
),

coefficients as (
    select * from {{ ref('printed_coefficients') }}
),

heuristics as (
    select * from {{ ref('printed_heuristics') }}
),

communities as (
    select * from {{ ref('printed_communities') }}
),

switches as (
    select * from {{ ref('printed_switches') }}
),

types as (
    select * from {{ ref('printed_types') }}
),

examples as (
    select * from {{ ref('printed_examples') }}
),

-- A coefficient states three things: its size, its standard error, and a finding by its stars.
coefficient_cells as (
    select
        *,
        unnest(['estimate', 'std_error', 'finding']) as measure,
        unnest([
            estimate,
            std_error,
            coalesce(if(estimate like '-%', '<', '>') || ' 0, p < ' || significance, 'p >= 0.1')
        ]) as printed
    from coefficients
    where std_error is not null
    union all by name
    select
        *,
        estimate as printed
    from coefficients
    where std_error is null
),

tables_1_and_2 as (
    select
        'Table ' || table_number as section,
        chamber,
        case when table_number = 2 then 56 when model like '%since_46%' then 46 else 1 end as first_congress,
        if(table_number = 2, 103, 108) as last_congress,
        concat_ws('.', model, term, measure) as figure,
        'Model ' || model || ': ' || concat_ws(', ', term, {{ in_words('measure') }}) as claim,
        printed,
        if(measure = 'estimate', std_error::double, null) as printed_std_error,
        measure in ('estimate', 'finding') and model in ('modularity', 'main_effects', 'interaction')
        and term in ('max_modularity', 'max_modularity_squared', 'divisiveness', 'solidarity', 'interaction')
            as is_headline,
        case
            when table_number = 2 and model like 'controls%' and term in ('is_democrat', 'is_republican', 'intercept')
                then 'The paper compares both parties with third parties, whose margins the returns lack.'
        end as obstacle,
        case
            when table_number = 2 and term in ('divisiveness', 'interaction') and measure <> 'finding'
                then '{{ unit_note }}'
            when model like 'dw_nominate%' then 'Voteview''s DW-NOMINATE has changed since the paper.'
            when model like 'wnominate%' then 'W-NOMINATE is this project''s own fit.'
            when model like '%with_controls' then 'The paper does not give the years or units of its economic controls.'
        end as note
    from coefficient_cells
),

tables_3_and_4 as (
    select
        chamber,
        1 as first_congress,
        109 as last_congress,
        unnest(['Table 3', 'Table 3', 'Table 4']) as section,
        'heuristic_' || heuristic_number || '.' || unnest(['best', 'used', 'listed']) as figure,
        'Congresses in which heuristic ' || heuristic_number || unnest([
            ' is best of the nine', ' is the first that is best', ' is best, of those listed for it'
        ]) as claim,
        unnest([best, used, if(congresses is null, null, used)]) as printed,
        'The paper does not give its tie-breaking rules or random settings.' as note
    from heuristics
),

table_5 as (
    select
        if(congress in (13, 18), 'Section 7.4', 'Table 5') as section,
        chamber,
        congress as first_congress,
        congress as last_congress,
        congress || '.community_' || community || '.' || measure as figure,
        'Congress ' || congress || ', community ' || community || ': ' || {{ in_words('measure') }} as claim,
        printed
    from (unpivot communities on columns(* exclude (chamber, congress, community)) into name measure value printed)
),

table_6 as (
    select
        'Table 6' as section,
        chamber,
        congress as first_congress,
        congress as last_congress,
        congress || unnest(['.is_switch', '.is_new_party']) as figure,
        'Congress ' || congress || unnest([': the majority changed', ': the majority is ' || printed_new_party])
            as claim,
        'true' as printed,
        'Checked against history, in which a new label is not a switch.' as note
    from switches
),

table_8 as (
    select
        'Table 8' as section,
        'House' as chamber,
        56 as first_congress,
        103 as last_congress,
        member_type || '.' || measure as figure,
        'Type ' || {{ in_words('member_type') }} || ': ' || {{ in_words('measure') }} as claim,
        printed,
        measure = 'percent_success' and member_type in ('all', 'divisive_not_solidary') as is_headline
    from (unpivot types on columns(* exclude (member_type)) into name measure value printed)
),

table_9 as (
    select
        'Table 9' as section,
        'House' as chamber,
        unnest(['rescaled_divisiveness', 'solidarity', 'interaction', 'is_of_type']) as measure,
        unnest([divisiveness, solidarity, interaction, 'true']) as printed,
        congress,
        name || ' (' || state || '), Congress ' || congress || ': ' as member,
        member_type,
        icpsr
    from examples
),

table_9_cells as (
    select
        section,
        chamber,
        -- Solidarity needs only the member's own House. The other measures depend on the whole sample, Houses 56-103.
        if(measure = 'solidarity', congress, 56) as first_congress,
        if(measure = 'solidarity', congress, 103) as last_congress,
        concat_ws('.', congress, icpsr, measure) as figure,
        member || {{ in_words("if(measure = 'is_of_type', 'of type ' || member_type, measure)") }} as claim,
        printed,
        case
            when measure = 'is_of_type' then 'A member who did not run again has no type.'
            when measure <> 'solidarity' then '{{ unit_note }}'
        end as note
    from table_9
),

claims as (
    select * from statements
    {% for part in ['tables_1_and_2', 'tables_3_and_4', 'table_5', 'table_6', 'table_8', 'table_9_cells'] %}
        union all by name
        select * from {{ part }}
    {% endfor %}
)

select
    lower(chamber) || '.' || figure as claim_id,
    coalesce(paper, 'Waugh') || ' et al.' as paper,
    * exclude (paper, printed, is_headline),
    printed || if(figure like '%.percent%', '%', '') as printed,
    coalesce(is_headline, false) as is_headline,
    section in ('Table 3', 'Table 4') as needs_full_depth,
    -- Every claim about the pooled Houses rests on who ran again.
    (first_congress, last_congress) = (56, 103) as needs_returns
from claims
where printed is not null
order by claim_id
