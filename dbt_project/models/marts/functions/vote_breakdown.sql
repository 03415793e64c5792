{% set is_asked = 'ALIAS.congress = congress and ALIAS.chamber = ' ~ chamber_name('chamber')
    ~ ' and ALIAS.rollnumber = rollnumber' %}

with _rollcall as materialized (
    select asked.*
    from {{ ref('rollcalls') }} as asked
    where {{ is_asked | replace('ALIAS', 'asked') }}
),

_defections as (
    select defections.icpsr
    from {{ ref('party_defections') }} as defections
    where {{ is_asked | replace('ALIAS', 'defections') }}
),

_cast as (
    select cast_votes.*
    from {{ ref('votes') }} as cast_votes
    where {{ is_asked | replace('ALIAS', 'cast_votes') }}
),

-- The official record can give these when Voteview's votes are not loaded.
_choices as materialized (
    select choices.*
    from {{ ref('int_speaker_votes') }} as choices
    where {{ is_asked | replace('ALIAS', 'choices') }}
),

_votes as (
    select
        seats.*,
        _cast.is_tactical,
        {{ counts_as_yea('_cast.position') }} is not null as has_side,
        coalesce(_choices.speaker_choice, _cast.printed_position) as position,
        -- In a Speaker's election, a party's line is the choice of most of its members.
        mode(_choices.speaker_choice order by _choices.speaker_choice)
            over (partition by seats.caucus_party_code) as party_choice
    from _cast
    full join _choices using (congress, chamber, icpsr)
    inner join {{ ref('members') }} as seats using (congress, chamber, icpsr)
)

{% set problems -%}
    {{ needs_qualified(['congress', 'chamber', 'rollnumber'], ['congress', 'chamber', 'rollnumber']) }}
    when congress is null or chamber is null or rollnumber is null
        then 'Give a congress, a chamber and a roll number. find_rollcalls() finds them.'
    when exists (select 1 from _choices) then null
    when exists (select 1 from _rollcall where not has_votes)
        then (
            select concat(
                'The votes of ', {{ scope_name() }}, ', roll call ', _rollcall.rollnumber, ', are not loaded. ',
                'It went ' || recorded_yeas || '-' || recorded_nays || '. ', 'Load its votes file to see who voted how.'
            )
            from _rollcall
        )
    {{ needs_scope() }}
    when not exists (select 1 from _rollcall) then concat({{ scope_name() }}, ' has no roll call ', rollnumber, '.')
{%- endset %}
{{ refuse(problems, first_column='name') }}

(
    select
        name,
        state,
        nullif(district, 0) as district,
        party_name,
        position,
        case
            when caucus_party_code is null then null
            when party_choice is null then case when has_side then _defections.icpsr is not null end
            when position = 'absent' or position = party_choice and position like '%another candidate' then null
            else position <> party_choice
        end as is_defection,
        is_tactical,
        person_id,
        is_at_large
    from _votes
    left join _defections using (icpsr)
    order by
        is_defection is true desc, is_tactical desc, party_name asc, position desc, state asc, district asc, name asc
)
