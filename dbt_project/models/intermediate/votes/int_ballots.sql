with votes as (
    {{ counted_votes(pending(ref('stg_votes'), ['congress']), ref('int_voters')) }}
)

{{ pack_ballots('votes', ref('int_tallies')) }}
