with _ballots as not materialized (
    select ballots.*
    -- DuckDB checks a new macro up to its first parameter, and would take the next two for columns.
    from (select top) as _parameter
    cross join {{ ref('int_sided_ballots') }} as ballots
    where {{ in_scope('ballots') }}
),

_pairs as (
    select
        one.congress,
        one.chamber,
        one.person_id as person_id_a,
        one.name as name_a,
        one.caucus_party as caucus_a,
        other.person_id as person_id_b,
        other.name as name_b,
        other.caucus_party as caucus_b,
        {{ pair_counts() }}
    from {{ across_the_aisle('_ballots') }}
),

_summed as (
    select
        _pairs.* exclude (shared_votes, agreed_votes, contested_shared_votes, contested_agreed_votes),
        {{ summed_pair_counts() }}
    from _pairs
    group by all
)

(
    select
        *,
        {{ agreement_rates() }}
    from _summed
    where contested_shared_votes > 0
    order by contested_agreement_low desc, person_id_a asc, person_id_b asc, _summed.congress asc
    limit top
)
{% set problems -%}
    {{ needs_standard_depth('Caucuses') }}
    {{ needs_scope() }}
    when not {{ is_congress() }} and not exists (select 1 from _ballots where not is_majority)
        then concat({{ scope_name() }}, ' has no majority and minority to pair. meta.skipped says why.')
{%- endset %}
{{ refuse(problems) }}
