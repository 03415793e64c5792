select
    congress,
    chamber,
    generate_subscripts(eigenvalues, 1)::integer as rank,
    unnest(eigenvalues) as eigenvalue
from {{ ref('int_network_fits') }}
order by congress, chamber, rank
