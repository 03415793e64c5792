with coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where has_members
),

seats as (
    select * from {{ ref('int_seats') }}
)

select
    congress,
    chamber,
    case
        when coverage.is_partial then 'Only part of the chamber is loaded.'
        when count(seats.icpsr) = 0 then 'The votes are not loaded. Load the chamber''s votes file.'
        when count(seats.attendance) = 0
            then 'The files list only the votes that were cast, so who was absent is not known.'
    end as skip_reason
from coverage
left join seats using (congress, chamber)
group by congress, chamber, coverage.is_partial
order by congress, chamber
