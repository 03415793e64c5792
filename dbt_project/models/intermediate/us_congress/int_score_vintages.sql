with members as (
    select * from {{ ref('int_members') }}
    where nominate_dim1 is not null
),

voters as (
    select * from {{ ref('int_voters') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

scored as (
    select
        congress,
        chamber,
        lag(congress) over (partition by chamber order by congress) as previous_congress
    from members
    group by congress, chamber
),

returning_members as (
    select
        members.congress,
        members.chamber,
        members.party_code,
        members.nominate_dim1 - earlier.nominate_dim1 as revision,
        -- The files give three decimals, so a smaller difference is only rounding.
        greatest(abs(revision), abs(members.nominate_dim2 - earlier.nominate_dim2)) > 0.00075 as is_rescored
    from members
    inner join scored using (congress, chamber)
    inner join members as earlier
        on
            scored.previous_congress = earlier.congress
            and members.chamber = earlier.chamber and members.icpsr = earlier.icpsr
),

steps as (
    select
        congress,
        chamber,
        -- A score is fixed over a career within one estimation, so changed scores mean a new one. It takes two members,
        -- because a single change could be a correction.
        count_if(is_rescored) > 1 as is_step
    from returning_members
    group by all
),

revisions as (
    select
        congress,
        chamber,
        party_code,
        {{ exact_avg('revision') }} as revision
    from returning_members
    group by all
),

means as (
    select
        congress,
        chamber,
        party_code,
        {{ exact_avg('nominate_dim1') }} as dim1
    from members
    semi join voters using (congress, chamber, icpsr)
    group by all
),

-- A party's earlier mean moves onto the present scale by as much as its returning members' scores did.
moves as (
    select
        means.*,
        earlier.dim1 + revisions.revision as earlier_dim1
    from means
    inner join revisions using (congress, chamber, party_code)
    inner join means as earlier
        on
            means.congress = earlier.congress + 1
            and means.chamber = earlier.chamber and means.party_code = earlier.party_code
    inner join majorities on means.congress = majorities.congress and means.chamber = majorities.chamber
    where means.party_code in (majorities.majority_party_code, majorities.minority_party_code)
),

changes as (
    select
        congress,
        chamber,
        max(dim1) - min(dim1) - (max(earlier_dim1) - min(earlier_dim1)) as party_gap_change
    from moves
    group by all
    having count(*) = 2
)

select
    congress,
    chamber,
    (1 + count(*) filter (where steps.is_step) over (partition by chamber order by congress))::integer
        as score_vintage,
    changes.party_gap_change
from scored
left join steps using (congress, chamber)
left join changes using (congress, chamber)
order by congress, chamber
