select * exclude (position_chambers) from {{ ref('stg_presidents') }}
