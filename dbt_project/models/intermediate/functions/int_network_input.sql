with _given as materialized (
    select
        given.congress,
        given.chamber,
        given.rollnumber,
        given.icpsr
    from query_table(votes_table) as given
),

_votes as materialized (
    select
        counted.congress,
        counted.chamber,
        counted.rollnumber,
        counted.icpsr,
        counted.is_yea
    from {{ ref('int_counted_votes') }} as counted
    semi join _given using (congress, chamber, rollnumber, icpsr)
    -- This filter removes no row. It makes DuckDB work out the slice first, so that the votes are never read for a
    -- slice that is refused.
    where counted.congress >= (select min(asked.congress) from _given as asked)
),

_tallies as (
    select
        congress,
        chamber,
        rollnumber,
        coalesce(sum(is_yea::integer), 0) as slice_yeas,
        count(is_yea) - slice_yeas as slice_nays,
        count(*) as cast_votes
    from _votes
    group by congress, chamber, rollnumber
),

_contested as (
    select
        congress,
        chamber,
        rollnumber,
        row_number() over (order by congress, chamber, rollnumber) as rollcall
    from _tallies
    inner join {{ ref('int_tallies') }} as tallies using (congress, chamber, rollnumber)
    cross join {{ ref('stg_settings') }} as settings
    where
        case
            when recount then {{ is_contested('slice_yeas', 'slice_nays', 'cast_votes', 'settings.lopsided_cutoff') }}
            else tallies.is_contested
        end
),

_voters as (
    select
        congress,
        chamber,
        icpsr,
        count(*) as vote_count
    from _votes
    group by all
),

_seats as materialized (
    select
        *,
        dense_rank() over (order by first_icpsr) as member
    from (
        select
            *,
            case when by_person then min(icpsr) over (partition by person_id) else icpsr end as first_icpsr
        from _voters
        inner join {{ ref('int_members') }} using (congress, chamber, icpsr)
    ) as seated
),

_roster as (
    select
        member,
        arg_max(
            struct_pack(icpsr, person_id, name, party_name, state), (congress, chamber, vote_count, icpsr)
        ) as identity
    from _seats
    group by member
),

_lists as (
    select
        list(_seats.member) as members,
        list(_contested.rollcall) as rollcalls,
        -- 2 is udfs.ballots.ABSTAIN.
        list(coalesce(_votes.is_yea::tinyint, 2)) as yeas
    from _votes
    inner join _contested using (congress, chamber, rollnumber)
    inner join _seats using (congress, chamber, icpsr)
)

{{ refuse(after=['_given'], first_column='roster') }}

select
    (select list(identity order by member) from _roster) as roster,
    _lists.*,
    settings.min_votes,
    settings.seed
from _lists
cross join {{ ref('stg_settings') }} as settings
