with _ballots as not materialized (
    select
        ballots.*,
        ~lines.yeas::bit as party_nays,
        ballots.voted::bit & ballots.contested::bit as attended,
        (ballots.yeas::bit & attended) | (lines.yeas::bit & ~attended) as filled
    -- DuckDB checks a new macro up to its first parameter, and would take the next two for columns.
    from (select top) as _parameter
    cross join {{ ref('int_sided_ballots') }} as ballots
    inner join {{ ref('int_party_lines') }} as lines using (congress, chamber, party_code)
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
        {{ pair_counts() }},
        -- Either may have missed the friendly roll calls, or the hostile. Their party's line shows which.
        other.attended & xor(one.party_nays, other.filled) as with_line,
        one.contested::bit & xor(one.filled, other.party_nays) as with_other_line,
        one.attended & other.attended as both_voted,
        both_voted & ~xor(one.filled, other.filled) as both_agreed,
        {{ absence_correction('with_line', 'other.attended', 'one.attended') }} * {{ stand_in_sway('with_line') }}
        + {{ absence_correction('with_other_line', 'one.contested::bit', 'other.attended') }}
        * {{ stand_in_sway('with_other_line') }} as correction
    from {{ across_the_aisle('_ballots') }}
),

_summed as (
    select
        _pairs.congress,
        _pairs.chamber,
        person_id_a,
        name_a,
        caucus_a,
        person_id_b,
        name_b,
        caucus_b,
        {{ summed_pair_counts() }},
        round(weighted_avg(correction, _pairs.contested_shared_votes), 9) as absence_correction
    from _pairs
    group by all
)

(
    select
        * exclude (absence_correction),
        {{ agreement_rates() }},
        absence_correction
    from _summed
    where contested_shared_votes > 0
    order by contested_agreement_low + absence_correction desc, person_id_a asc, person_id_b asc, _summed.congress asc
    limit top
)
{% set problems -%}
    {{ needs_standard_depth('Caucuses') }}
    {{ needs_scope() }}
    when not {{ is_congress() }} and not exists (select 1 from _ballots where not is_majority)
        then concat({{ scope_name() }}, ' has no majority and minority to pair. meta.skipped says why.')
{%- endset %}
{{ refuse(problems) }}
