{{ tally(ref('int_vote_counts'), ref('stg_settings')) }}
