{{ tally(ref('int_counted_votes'), ref('stg_settings')) }}
