select * exclude (method, is_comparable)
from {{ ref('int_study_networks') }}
where {{ in_waugh_sample() }}
