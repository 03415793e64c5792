{{ chamber_networks(ref('int_network_fits')) }}
