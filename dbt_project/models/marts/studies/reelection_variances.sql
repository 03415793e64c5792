select
    method,
    study,
    model,
    legislators,
    legislator_variance,
    congresses,
    congress_variance,
    observations
from {{ ref('int_reelection_fits') }}
where skip_reason is null
order by method, study, model
