with replicated as (
    {{ chamber_networks(ref('int_replication_fits')) }}
),

networks as (
    {{ by_method(ref('int_polarization'), 'replicated') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
)

select
    networks.*,
    coverage.is_comparable
from networks
inner join coverage using (congress, chamber)
order by networks.method, networks.congress, networks.chamber
