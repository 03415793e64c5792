with votes as (
    {{ counted_votes(pending(ref('stg_votes'), ['congress']), ref('int_voters')) }}
),

counts as (
    {{ count_votes('votes', by='party_code, is_southern') }}
)

select * from counts
order by all
