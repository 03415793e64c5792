{{ pack_ballots(ref('int_counted_votes'), ref('int_tallies')) }}
