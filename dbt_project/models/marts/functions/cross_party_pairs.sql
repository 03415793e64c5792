{% set both_voted = '((one.voted::bit & other.voted::bit) & one.contested::bit)' %}
{% set differed = '(' ~ both_voted ~ ' & xor(one.yeas::bit, other.yeas::bit))' %}

-- Whatever depends on one member alone is worked out here, and not once for each pair.
with _ballots as materialized (
    select
        ballots.* replace (
            ballots.voted::bit as voted, ballots.yeas::bit as yeas, ballots.contested::bit as contested
        ),
        ballots.voted::bit & ballots.contested::bit as attended,
        (ballots.yeas::bit & attended) | (lines.yeas::bit & ~attended) as filled,
        case when ballots.is_majority then ballots.contested::bit else attended end as compared,
        compared & ~xor(filled, rivals.yeas::bit) as with_rivals,
        bit_count(with_rivals) / nullif(bit_count(compared), 0) as share_with_rivals,
        bit_count(attended) as attended_votes
    from {{ ref('int_sided_ballots') }} as ballots
    inner join {{ ref('int_party_lines') }} as lines using (congress, chamber, party_code)
    inner join {{ ref('int_majorities') }} as sides using (congress, chamber)
    inner join {{ ref('int_party_lines') }} as rivals
        on
            ballots.congress = rivals.congress and ballots.chamber = rivals.chamber
            and rivals.party_code
            = case when ballots.is_majority then sides.minority_party_code else sides.majority_party_code end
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
        one.share_with_rivals as share_a,
        other.share_with_rivals as share_b,
        other.attended_votes as attended_b,
        bit_count({{ differed }}) as splits,
        bit_count(one.with_rivals & other.attended) as seen_a,
        bit_count({{ both_voted }} & one.with_rivals) as matched_a,
        bit_count({{ both_voted }} & other.with_rivals) as matched_b,
        bit_count({{ differed }} & one.with_rivals) as differed_a,
        bit_count({{ differed }} & other.with_rivals) as differed_b
    from _ballots as one
    inner join _ballots as other using (congress, chamber)
    where
        one.is_majority and not other.is_majority and one.person_id <> other.person_id
        and one.is_regular and other.is_regular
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
        -- Either member may have missed the roll calls on which the two would agree, or those on which they would
        -- differ. Their party's line on those roll calls shows which.
        round(weighted_avg(
            {{ absence_correction('share_b', 'matched_b', 'contested_shared_votes') }}
            * {{ stand_in_sway('matched_b', 'differed_b') }}
            + {{ absence_correction('share_a', 'seen_a', 'attended_b') }}
            * {{ stand_in_sway('matched_a', 'differed_a') }},
            _pairs.contested_shared_votes
        ), 9) as absence_correction
    from _pairs
    group by all
)

{% set problems -%}
    {{ needs_standard_depth('Caucuses') }}
    {{ needs_scope() }}
    when not {{ is_congress() }} and not exists (select 1 from _ballots where not is_majority)
        then concat({{ scope_name() }}, ' has no majority and minority to pair. meta.skipped says why.')
{%- endset %}
{{ refuse(problems) }}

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
