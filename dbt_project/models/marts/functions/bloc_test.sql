{% set draws = 999 %}

with {{ listed_people() }},

-- Someone who changed party counts once, under the id with which they voted most.
_seats as materialized (
    select
        ballots.congress,
        ballots.chamber,
        ballots.icpsr,
        seats.person_id,
        coalesce(caucuses.caucus_party_code, -1) as party,
        ballots.voted::bit as voted,
        {{ if_midway('ballots.abstained::bit as abstained,') }}
        ballots.yeas::bit as yeas
    from {{ ref('int_ballots') }} as ballots
    inner join {{ ref('int_members') }} as seats using (congress, chamber, icpsr)
    inner join {{ ref('int_caucuses') }} as caucuses using (congress, chamber, icpsr)
    where
        ballots.congress = {{ term_number() }} and ballots.chamber = {{ chamber_name('chamber') }}
        and ballots.contested_votes > 0
    qualify
        row_number() over (partition by seats.person_id order by ballots.contested_votes desc, ballots.icpsr asc) = 1
),

_grouped as materialized (
    select distinct
        _listed.group_name,
        _seats.icpsr,
        _seats.party
    from _listed
    inner join _people using (wanted)
    inner join _seats using (person_id)
    where _listed.group_name is not null
),

_sides as (
    select
        _seats.icpsr,
        _seats.party,
        tallies.rollnumber,
        get_bit(_seats.voted, tallies.rollnumber - 1) as is_cast,
        2 * get_bit(_seats.yeas, tallies.rollnumber - 1) - is_cast
        {{ if_midway('+ get_bit(_seats.abstained, tallies.rollnumber - 1)') }} as side
    from _seats
    inner join {{ ref('int_tallies') }} as tallies using (congress, chamber)
    where tallies.is_contested and _seats.party in (select _grouped.party from _grouped)
),

_lines as (
    select
        party,
        rollnumber,
        sum(side) / greatest(sum(is_cast), 1) as party_line
    from _sides
    group by all
),

-- Materialized, or DuckDB would work out `loyalty` again for every vote.
_records as materialized (
    select
        icpsr,
        party,
        list(side::double order by rollnumber) as sides,
        list(is_cast * party_line order by rollnumber) as party_lines,
        list_dot_product(sides, party_lines) / greatest(list_dot_product(party_lines, party_lines), 1e-9) as loyalty
    from _sides
    inner join _lines using (party, rollnumber)
    group by all
),

-- What is left of a member's votes, given their party's line and how closely they keep to it.
-- Without the second, unrelated mavericks would look like a bloc.
_departures as materialized (
    select
        icpsr,
        party,
        row_number() over (order by icpsr) as place,
        list_transform(list_zip(sides, party_lines), lambda vote: vote[1] - loyalty * vote[2]) as departures,
        -- One lone dissent is added, so that members who never departed are not all alike.
        sqrt(list_dot_product(departures, departures) + 4) as extent
    from _records
),

-- Each pair once, in whole billionths, so that sums do not depend on their order and ties are exact.
_likeness as materialized (
    select
        one.place,
        list(
            case
                when one.place >= other.place then 0
                else (1e9 * list_dot_product(one.departures, other.departures) / (one.extent * other.extent))::bigint
            end
            order by other.place
        ) as likeness
    from _departures as one
    cross join _departures as other
    group by all
),

_shuffles as (
    select
        draws.draw,
        party,
        list(place order by md5_number(concat_ws(' ', settings.seed, draws.draw, icpsr))) as places
    from _departures
    cross join range(1, {{ draws + 1 }}) as draws (draw)
    cross join {{ ref('stg_settings') }} as settings
    group by all
),

_quotas as (
    select
        group_name,
        party,
        count(*) as quota
    from _grouped
    group by all
),

-- Draw 0 is the list itself.
_lists as (
    select  -- noqa: AM07
        group_name,
        0 as draw,
        list(place) as places
    from _grouped
    inner join _departures using (icpsr)
    group by group_name
    union all by name
    select
        group_name,
        draw,
        flatten(list(places[:quota])) as places
    from _shuffles
    inner join _quotas using (party)
    group by group_name, draw
),

_drawn as (
    select
        *,
        unnest(places) as place
    from _lists
),

_scores as (
    select
        group_name,
        draw,
        count(*) as size,
        sum(list_sum(list_select(likeness, places))) as total,
        max(case when draw = 0 then total end) over (partition by group_name) as observed
    from _drawn
    inner join _likeness using (place)
    group by group_name, draw
),

_results as (
    select
        group_name,
        size::integer as members,
        nullif(1e9 * size * (size - 1) / 2, 0) as pairs,
        max(observed) / pairs as cohesion,
        sum(total) filter (where draw > 0) / {{ draws }} / pairs as expected_cohesion,
        case when size > 1 then count(*) filter (where total >= observed) / count(*) end as p_value
    from _scores
    group by group_name, size
)

{% set problems %}
    when congress is null or chamber is null then 'Give a congress and a chamber. The polarization table lists them.'
    {{ needs_standard_depth('Caucuses') }}
    when not exists (select 1 from _listed) then concat(groups_table, ' has no rows.')
    when exists (select 1 from _people) and not exists (select 1 from _results where members > 1)
        then concat(groups_table, ' needs two members of one group who cast a contested vote in ', {{ scope_name() }}, '.')
{% endset %}
{{ refuse(problems, after=['_people']) }}

(
    select
        congress::smallint as congress,
        {{ chamber_name('chamber') }} as chamber,
        _results.* exclude (pairs)
    from _results
    order by p_value asc, cohesion desc, group_name asc
)
