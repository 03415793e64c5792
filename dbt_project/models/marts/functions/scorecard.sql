-- The second branch adds the columns that the table lacks.
with _given as (
    select * from query_table(key_votes)  -- noqa: AM07
    union all by name
    select
        null as congress,
        null as chamber,
        null as rollnumber,
        null as rollcall_id,
        null as position,
        null as weight
    where false
),

_listed as materialized (
    select
        listed.congress as given_term,
        {{ term_number('listed.congress') }} as term,
        {{ chamber_name('trim(listed.chamber::varchar)') }} as house,
        listed.rollnumber::double as number,
        trim(listed.rollcall_id::varchar) as id,
        listed.position::varchar as given_position,
        -- A CSV's column of yes and no is read as true and false.
        case
            when lower(trim(given_position)) in ('yea', 'yes', 'aye', 'y', 'for', 'support', 'true') then true
            when lower(trim(given_position)) in ('nay', 'no', 'n', 'against', 'oppose', 'false') then false
        end as wants_yea,
        try_cast(coalesce(listed.weight::varchar, '1') as decimal(18, 6)) as points,
        concat(
            key_votes, ' lists ', house, ' ', listed.congress,
            ', roll call ', coalesce(id, listed.rollnumber::varchar), ','
        ) as place
    from _given as listed
    -- A spreadsheet may end in empty rows.
    where concat(listed.congress, listed.chamber, listed.rollnumber, id, given_position) <> ''
),

_keys as materialized (
    select
        _listed.*,
        held.rollnumber,
        held.has_votes
    from _listed
    left join {{ ref('rollcalls') }} as held
        on
            _listed.term = held.congress and _listed.house = held.chamber
            and coalesce(_listed.id = held.rollcall_id, _listed.number = held.rollnumber)
),

_cast as materialized (
    select
        cast_votes.*,
        case
            when settings.count_paired_votes or not cast_votes.is_paired then {{ counts_as_yea('cast_votes.position') }}
        end as side
    from {{ ref('stg_votes') }} as cast_votes
    semi join _keys
        on
            cast_votes.congress = _keys.term and cast_votes.chamber = _keys.house
            and cast_votes.rollnumber = _keys.rollnumber
    cross join {{ ref('stg_settings') }} as settings
    -- The join implies this, but only a test on one column thins the votes while they are read.
    where cast_votes.congress in (select wanted.term from _keys as wanted)
),

-- Someone with two ids may be listed under both.
_positions as (
    select
        seats.person_id,
        _keys.term,
        _keys.house,
        _keys.rollnumber,
        _keys.points,
        bool_or(_cast.side = _keys.wants_yea) as is_with,
        is_with is null and bool_or(_cast.is_attended) as is_abstention,
        bool_or(tenures.is_speaker) is true as is_presiding,
        -- Where a source lists no absences, none can be counted.
        bool_and(tenures.eligible_votes is not null or tenures.is_speaker is true) as has_absences,
        arg_max(seats, (_cast.side is not null, seats.icpsr)) as seat
    from _cast
    inner join _keys
        on _cast.congress = _keys.term and _cast.chamber = _keys.house and _cast.rollnumber = _keys.rollnumber
    inner join {{ ref('int_members') }} as seats using (congress, chamber, icpsr)
    left join {{ ref('int_seats') }} as tenures using (congress, chamber, icpsr)
    group by seats.person_id, _keys.term, _keys.house, _keys.rollnumber, _keys.points
),

_records as (
    select
        person_id,
        arg_max(seat, (term, house, rollnumber)) as latest,
        string_agg(distinct house, ', ' order by house) as chambers,
        (count(*) filter (where is_with))::integer as votes_with,
        (count(*) filter (where not is_with))::integer as votes_against,
        (count(*) filter (where is_abstention))::integer as abstentions,
        case
            when bool_and(has_absences)
                then count(*) filter (where is_with is null and not is_abstention and not is_presiding)
        end::integer as missed_votes,
        sum(points * is_with::integer)::double / nullif(sum(points) filter (where is_with is not null), 0)::double
            as score
    from _positions
    group by person_id
)

{% set problems -%}
    {{ needs_standard_depth('Scorecards') }}
    when not exists (select 1 from _listed) then concat(key_votes, ' has no rows with a key vote.')
    when exists (select 1 from _listed where term is null or house is null or number is null and id is null)
        then concat(key_votes, ' needs a congress, a chamber, and a rollnumber or a rollcall_id in every row.')
    else coalesce(
        (
            select min(case
                {{ needs_one_term('_keys.given_term') }}
                when has_votes is null then concat(place, ' which is not loaded.')
                when not has_votes then concat(place, ' whose votes are not loaded. Load its votes file.')
                when wants_yea is null
                    then concat(place, ' with the position ''', given_position, ''', expected ''yea'' or ''nay''.')
                when points is null or points < 0 then concat(place, ' with a weight that is not a number from 0 up.')
            end)
            from _keys
        ),
        (
            select min(place) || ' more than once.'
            from _keys
            group by term, house, _keys.rollnumber
            having count(*) > 1
            order by all limit 1
        )
    )
{%- endset %}
{{ refuse(problems, first_column='name') }}

(
    select
        known.name,
        _records.chambers as chamber,
        _records.latest.party_name,
        _records.latest.state,
        nullif(_records.latest.district, 0) as district,
        _records.votes_with,
        _records.votes_against,
        _records.missed_votes,
        _records.abstentions,
        _records.score,
        person_id
    from _records
    inner join {{ ref('int_person_names') }} as known using (person_id)
    order by _records.score desc nulls last, _records.votes_with desc, known.name asc, person_id asc
)
