models:
  - name: stg_rollcall_bills
    description: >
      One row per roll call and bill under which the files list it. Voteview lists a roll call
      under one bill, so Congress has no rows.
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - {name: listed_as, description: '{{ doc("bill_number") }}'}
      - {name: description, description: The bill's title.}
