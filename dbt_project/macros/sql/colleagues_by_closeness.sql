{#
    The body of closest_allies and closest_opponents. Agreement rises and falls with the times, so
    a colleague is placed among the others in each chamber, and those places are averaged.
#}
{% macro colleagues_by_closeness(direction) -%}
    with _person as materialized (
        select * from {{ ref('int_identify_members') }}([member], congress, chamber)
    ),

    _own as materialized (
        select ballots.*, coverage.is_partial
        from {{ ref('int_person_ballots') }} as ballots
        semi join _person using (person_id)
        inner join {{ ref('int_vote_coverage') }} as coverage using (congress, chamber)
        where {{ in_scope('ballots') }}
    ),

    _lines as (
        select
            lines.congress,
            lines.chamber,
            lines.party_code,
            {{ took_sides('one') }} & one.contested::bit & lines.taken::bit as compared,
            compared & ~xor(one.yeas::bit, lines.yeas::bit) as matched,
            bit_count(matched) / nullif(bit_count(compared), 0) as share
        from _own as one
        inner join {{ ref('int_party_lines') }} as lines using (congress, chamber)
    ),

    _pairs as (
        select
            one.name as member_name,
            one.participation as weight,
            other.*,
            {{ pair_counts() }},
            other.is_regular and not one.is_partial and 4 * contested_shared_votes >= greatest(one.contested_votes, 1)
                as is_placed,
            -- A colleague may have missed the roll calls on which the two would agree, or those on which they would
            -- differ. Their party's line on those roll calls shows which.
            other.voted::bit & xor(one.yeas::bit, other.yeas::bit) & one.voted::bit & one.contested::bit as differed,
            bit_count(differed) as splits,
            bit_count(_lines.matched & other.voted::bit) as seen,
            contested_agreed_votes / nullif(contested_shared_votes, 0)
            + {{ absence_correction('_lines.share', 'seen', 'bit_count(_lines.compared & other.voted::bit)') }}
            * {{ stand_in_sway('seen', 'bit_count(differed & _lines.matched)') }} as fair_agreement
        from _own as one
        inner join {{ ref('int_person_ballots') }} as other using (congress, chamber)
        left join _lines
            on other.congress = _lines.congress and other.chamber = _lines.chamber
            and other.party_code = _lines.party_code
        where one.person_id <> other.person_id
    ),

    _places as (
        select
            *,
            case when is_placed then
                {{ middle_percentile('fair_agreement', 'partition by _pairs.congress, _pairs.chamber, is_placed') }}
            end as place
        from _pairs
        where _pairs.shared_votes > 0
    ),

    _colleagues as (
        select
            member_name,
            person_id,
            name,
            arg_max(party_name, (_places.congress, _places.chamber)) as party_name,
            arg_max(state, (_places.congress, _places.chamber)) as state,
            min(_places.congress) as first_congress,
            max(_places.congress) as last_congress,
            -- A quarter of a Congress in the middle place keeps luck in one Congress from beating a long record.
            round((sum(weight * place) + 50 * 0.25) / (sum(weight) filter (where is_placed) + 0.25), 9) as closeness,
            round(weighted_avg(place, weight), 9) as agreement_percentile,
            {{ summed_pair_counts() }}
        from _places
        group by member_name, person_id, name
        having bool_or(is_placed)
    )

    {% set problems -%}
        {{ needs_scope() }}
        when exists (select 1 from _person) and not exists (select 1 from _own)
            then concat('No votes of ''', member, ''' are loaded for ', {{ scope_name() }}, '.')
        when (select bool_and(is_partial) from _own)
            then concat('Only part of ', {{ scope_name() }}, ' is loaded, so nobody is ranked. See meta.skipped.')
    {%- endset %}
    {{ refuse(problems, after=['_person'], first_column='member_name') }}

    (
        select
            * exclude (closeness, agreement_percentile),
            {{ agreement_rates() }},
            agreement_percentile,
            closeness
        from _colleagues
        order by closeness {{ direction }}, contested_shared_votes desc, person_id asc
        limit top
    )
{%- endmacro %}
