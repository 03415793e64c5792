{{ counted_votes(ref('stg_votes'), ref('int_voters')) }}
