{% set is_in_chamber = 'ALIAS.congress = ' ~ term_number() ~ ' and ALIAS.chamber = ' ~ chamber_name('chamber') %}
{% set is_asked = is_in_chamber ~ ' and ALIAS.rollnumber = ' ~ (
    'rollnumber' if is_congress() else '(select numbered.rollnumber from _rollcall as numbered)'
) %}
{% set is_named = 'ALIAS.congress = ' ~ term_number() ~ ' and lower(ALIAS.chamber) = lower(chamber::varchar)'
    ~ ' and ALIAS.rollcall_id = rollcall_id::varchar' %}

with _rollcall as materialized (
    select asked.*
    from {{ ref('rollcalls') }} as asked
    where
        {{ is_in_chamber | replace('ALIAS', 'asked') }}
        and (asked.rollnumber = rollnumber or asked.rollcall_id = rollcall_id::varchar)
),

_other as materialized (
    select other.* from {{ ref('other_rollcalls') }} as other
    where {{ is_named | replace('ALIAS', 'other') }}
),

-- A joint committee's members sit in other chambers than the one that its vote is filed under.
_committee as (
    select distinct on (committee.icpsr)
        coalesce(seats.name, committee.name) as name,
        seats.state,
        nullif(seats.district, 0) as district,
        seats.party_name,
        committee.position,
        seats.person_id,
        seats.is_at_large
    from {{ ref('committee_votes') }} as committee
    left join {{ ref('members') }} as seats on committee.congress = seats.congress and committee.icpsr = seats.icpsr
    where {{ is_named | replace('ALIAS', 'committee') }}
    order by committee.icpsr asc, seats.chamber = committee.chamber desc, seats.chamber asc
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
),

_answer as (
    select  -- noqa: AM07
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
    union all by name
    select * from _committee
)

{% set keys = ['congress', 'chamber', 'rollnumber', 'rollcall_id'] %}
{% set problems -%}
    {{ needs_qualified(keys, keys) }}
    when congress is null or chamber is null or (rollnumber is null) = (rollcall_id is null)
        then 'Give a congress, a chamber and a roll number, or a rollcall_id in its place. find_rollcalls() finds them.'
            || ' A number that you look up in bills is null if it has no such term, bill or vote.'
    when exists (select 1 from _other where _other.kind = 'unrecorded')
        then concat('The files list no member''s vote on roll call ', rollcall_id, '. It may have been a voice vote.')
    when exists (select 1 from _other where _other.kind = 'partial')
        then concat('The files list only a few of the votes on roll call ', rollcall_id, '.')
    when exists (select 1 from _other) then null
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
    when not exists (select 1 from _rollcall)
        then concat(
            {{ scope_name() }}, ' has no roll call ', rollnumber, rollcall_id, '.',
            case
                when rollcall_id is null and not {{ is_congress() }}
                    then ' Name a committee''s vote with rollcall_id := ...'
            end
        )
{%- endset %}
{{ refuse(problems, first_column='name') }}

(
    select * from _answer
    order by
        is_defection is true desc, is_tactical desc, party_name asc, position desc, state asc, district asc, name asc
)
