with replicated as (
    {{ network_members(ref('int_replication_fits'), ref('int_replication_ballots')) }}
)

{{ by_method(ref('int_member_scores'), 'replicated') }}
order by method, congress, chamber, icpsr
