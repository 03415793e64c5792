select * from {{ ref('int_ideal_points') }}
