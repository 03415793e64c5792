{{ network_members(ref('int_network_fits'), ref('int_ballots')) }}
