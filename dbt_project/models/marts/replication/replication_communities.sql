with scores as (
    select * from {{ ref('int_study_scores') }}
    where {{ in_waugh_sample() }}
)

{{ network_communities('scores') }}
