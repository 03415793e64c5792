with listed as (
    select
        congress,
        chamber,
        rollnumber,
        {{ bill_key('bill_number') }} as bill_id,
        min(bill_number) as listed_as,
        min(rollcall_id) as rollcall_id,
        min(vote_desc) as description
    from {{ source('raw', 'rollcall_bills') }}
    group by all
),

records as (
    select * from {{ ref('stg_rollcall_records') }}
    where bill_id is not null
)

select
    congress,
    chamber,
    rollnumber,
    bill_id,
    listed.listed_as,
    listed.rollcall_id,
    listed.description,
    records.rollnumber is not null as is_first_bill,
    {{ chamber_role('chamber') }} as chamber_role,
    {% if is_congress() %}
        regexp_matches(bill_id, '^(HR|S|[HS]JRES)\d')
    {% else %}
        -- Resolutions, memorials and amendments to a constitution: HR, SCR, HJ, HJM, ACA and the like.
        not regexp_matches(bill_id, '^[HSAL](J|C[RMA\d]|CON|R|M)')
    {% endif %} as can_become_law
from listed
full join records using (congress, chamber, rollnumber, bill_id)
