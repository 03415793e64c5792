with pairs as (
    {{ member_pair_counts(pending(ref('int_ballots'))) }}
)

-- Without the offset, DuckDB would count the shared votes once more for the filter.
select * from (select * from pairs offset 0) as counted  -- noqa: AM09
where shared_votes > 0
