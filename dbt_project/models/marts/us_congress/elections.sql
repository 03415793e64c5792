select * from {{ ref('int_elections') }}
