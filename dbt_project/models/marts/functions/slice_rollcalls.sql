with {{ chosen() }}

{{ refuse(needs_judged(), after=['_chosen']) }}

(
    select kept.*
    from {{ ref('rollcalls') }} as kept
    semi join _chosen using (congress, chamber, rollnumber)
    where {{ in_scope('kept') }}
    order by kept.congress, kept.chamber, kept.rollnumber
)
