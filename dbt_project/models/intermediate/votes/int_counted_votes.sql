{{ counted_votes(ref('int_voters')) }}
