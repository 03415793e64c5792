select * from {{ ref('stg_presidents') }}
