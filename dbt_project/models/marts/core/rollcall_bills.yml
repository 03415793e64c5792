models:
  - name: rollcall_bills
    description: >
      One row per roll call and bill that it decided. A vote on a calendar of bills has one row in
      rollcalls, which names its first bill, and a row here for each.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, bill_id]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - name: rollcall_id
        description: The id under which the source lists the roll call for this bill. Null for Congress.
      - {name: is_final_vote, description: '{{ doc("is_final_vote") }}'}
      - {name: is_superseded, description: '{{ doc("is_superseded") }}'}
