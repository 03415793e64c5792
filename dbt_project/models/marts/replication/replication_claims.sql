with claims as (
    select * from {{ ref('int_printed_claims') }}
),

verdicts as (
    select * from {{ ref('int_claim_verdicts') }}
)

select
    claims.claim_id,
    claims.paper,
    claims.section,
    claims.chamber,
    claims.chamber || ': ' || claims.claim as claim,
    claims.is_headline,
    replicated.kind,
    claims.printed,
    replicated.printed_value,
    replicated.value as reproduced,
    stated.value as default_method,
    extended.value as to_date,
    replicated.p_value as reproduced_p_value,
    stated.p_value as default_p_value,
    extended.p_value as to_date_p_value,
    replicated.verdict,
    stated.verdict as default_verdict,
    -- A count or a range describes the paper's own sample, so a longer one cannot contradict it.
    if(replicated.kind in ('finding', 'coefficient'), extended.verdict, null) as to_date_verdict,
    coalesce('Not checked. ' || replicated.obstacle, claims.note) as note
from claims
inner join verdicts as replicated on claims.claim_id = replicated.claim_id and replicated.scope = 'reproduced'
inner join verdicts as stated on claims.claim_id = stated.claim_id and stated.scope = 'default_method'
inner join verdicts as extended on claims.claim_id = extended.claim_id and extended.scope = 'to_date'
order by claims.paper desc, claims.section asc, claims.chamber asc, claims.first_congress asc, claims.claim_id asc
