with _ballots as materialized (
    select * replace (voted::bit as voted, yeas::bit as yeas, contested::bit as contested)
    from {{ ref('slice_ballots') }}(congress, chamber, members, {{ rollcall_filters() }})
),

_pairs as (
    select
        one.person_id as person_id_a,
        one.name as name_a,
        other.person_id as person_id_b,
        other.name as name_b,
        one.unloaded_rollcalls,
        {{ pair_counts() }}
    from _ballots as one
    inner join _ballots as other using (congress, chamber)
    where one.person_id < other.person_id
),

_summed as (
    select
        person_id_a,
        name_a,
        person_id_b,
        name_b,
        unloaded_rollcalls,
        {{ summed_pair_counts() }}
    from _pairs
    group by all
),

_rated as materialized (
    select
        * exclude (unloaded_rollcalls),
        {{ agreement_rates() }},
        unloaded_rollcalls
    from _summed
    where shared_votes > 0
)

{{ refuse(after=['_ballots'], first_column='person_id_a') }}

select * from _rated
union all
select * replace (person_id_b as person_id_a, name_b as name_a, person_id_a as person_id_b, name_a as name_b)
from _rated
