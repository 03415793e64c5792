select
    chamber,
    kind,
    share
from {{ voteview_codes(ref('standard_mix')) }}
