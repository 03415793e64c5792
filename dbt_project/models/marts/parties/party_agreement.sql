{{ mean_party_agreement(ref('int_agreement_bins')) }}
