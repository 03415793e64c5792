{{ agreement_bins(pending(ref('int_agreement')), pending(ref('int_member_sides'))) }}
