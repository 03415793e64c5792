select
    congress,
    chamber,
    icpsr_a,
    icpsr_b,
    shared_votes,
    agreed_votes,
    agreed_votes / shared_votes as agreement,
    contested_shared_votes,
    contested_agreed_votes,
    contested_agreed_votes / nullif(contested_shared_votes, 0) as contested_agreement
from {{ ref('int_agreement') }}
