"""Which of LegiScan's roll calls are the floor's.

No column tells, and each state has its own words. So this goes by how many of the chamber's own
members are listed, and by wording mostly as the state itself uses it.
"""

LEAST_SHARE = 2 / 3
"""To be a floor vote, a chamber's fullest roll call must list this share of its districts. For a
House, it must also list this share of the Senate's size.
"""


def may_show_size(description: str) -> str:
    """Return SQL for whether a description names no committee as the body that voted."""
    return f"""(
        not contains(lower(coalesce({description}, '')), 'committee')
        or regexp_matches({description}, '(?i)committee (of the whole|subs|amend)|conference com')
    )"""


KINDS = rf"""
    create temp table kinds as
    with listed as (select distinct on (roll_call_id) * from legiscan_rollcalls order by line),
    ballots as (
        select distinct roll_call_id, people_id, chamber
        from legiscan_votes
        inner join listed using (roll_call_id)
    ),
    homes as (
        select people_id, arg_max(chamber, (votes, chamber)) as home
        from (select people_id, chamber, count(*) as votes from ballots group by all)
        where chamber <> 'Joint'
        group by all
    ),
    -- A roll call with no chamber is in that of nearly all its voters, or else is a joint one.
    turnouts as (
        select
            roll_call_id, sum(size) as voters,
            if(max(size) >= 0.9 * voters, arg_max(home, size), null) as usual_home,
            coalesce(any_value(chamber), usual_home) as seat,
            coalesce(sum(size) filter (home = chamber), if(seat = usual_home, max(size), 0)) as own
        from (
            select roll_call_id, chamber, home, count(*) as size
            from ballots
            left join homes using (people_id)
            group by all
        )
        group by roll_call_id
    ),
    placed as (
        select listed.* replace (coalesce(chamber, seat, 'Joint') as chamber), voters,
            regexp_extract_all(lower(regexp_extract(description, '^[^:(]*')), '\pL+')[:3] as words,
            -- If some of a roll call's votes are missing, its tally still shows how large it was.
            own + greatest(0, yea + nay - voters) as own
        from listed
        left join turnouts using (roll_call_id)
    ),
    fullest as (
        select chamber, max(own) filter ({may_show_size("description")}) as seats
        from placed
        group by chamber
    ),
    -- LegiScan lists each member's present district, so counting districts gives only a rough size.
    rosters as (
        select
            count(distinct district) filter (district like 'SD%') as senate,
            count(distinct district) filter (district not like 'SD%') as house
        from legiscan_people
    ),
    floors as (
        select chamber, seats
        from fullest, rosters
        where seats > 0 and seats >= {LEAST_SHARE} * case
            when chamber = 'Senate' then senate
            else greatest(house, senate, (select seats from fullest where chamber = 'Senate'))
        end
    ),
    judged as (
        select
            *,
            coalesce(coalesce(own, total) >= 0.75 * seats or (
                coalesce(own, total) >= 0.5 * seats
                and bool_or(own >= 0.75 * seats) over (partition by chamber, words)
            ), false) as is_floor
        from placed
        left join floors using (chamber)
    )
    select
        roll_call_id, chamber,
        case
            when voters is not null then case
                when is_floor and own >= 0.75 * voters then 'floor'
                when voters > 0.5 * (select count(*) from homes) and own < 0.75 * voters
                    then 'joint'
                else 'committee'
            end
            -- Many floor tallies with no votes mean a cut file, which the gaps will then show.
            when is_floor and count(*) filter (is_floor and voters is null) over ()
                > 2 + 0.01 * count(*) filter (is_floor) over () then 'floor'
            else 'unrecorded'
        end as kind,
        is_floor and voters is null as is_lost
    from judged
"""
