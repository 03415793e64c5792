{{ mean_party_agreement(ref('int_replication_bins')) }}
