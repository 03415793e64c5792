with pairs as (
    {{ member_pair_counts(pending(ref('int_ballots'))) }}
)

select * from pairs
where shared_votes > 0
