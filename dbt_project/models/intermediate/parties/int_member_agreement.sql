with sides as (
    select
        *,
        icpsr as partner
    from {{ pending(ref('int_member_sides')) }}
),

agreement as not materialized (
    select * from {{ pending(ref('int_agreement')) }}
),

pairs as (
    {% for member, partner in [('a', 'b'), ('b', 'a')] %}
        select
            congress,
            chamber,
            icpsr_{{ member }} as icpsr,
            icpsr_{{ partner }} as partner,
            agreed_votes / shared_votes as rate
        from agreement
        {{ 'union all' if loop.first }}
    {% endfor %}
),

by_party as (
    select
        congress,
        chamber,
        pairs.icpsr,
        sides.party_key as partner_party_key,
        count(*) as partners,
        -- The sum is of decimals, because a sum of doubles depends on the order of the rows.
        sum(pairs.rate::decimal(18, 15)) as total
    from pairs
    left join sides using (congress, chamber, partner)
    group by all
)

select
    congress,
    chamber,
    icpsr,
    sum(total) / sum(partners) as mean_agreement,
    sum(total) filter (where partner_party_key = party_key)
    / sum(partners) filter (where partner_party_key = party_key) as own_party_agreement,
    sum(total) filter (where partner_party_key <> party_key)
    / sum(partners) filter (where partner_party_key <> party_key) as other_party_agreement
from by_party
left join sides using (congress, chamber, icpsr)
group by all
