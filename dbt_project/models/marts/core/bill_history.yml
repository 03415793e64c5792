models:
  - name: bill_history
    description: >
      One row per step in a bill's history, such as a referral, a vote or a veto. Only LegiScan's
      files have it, so it is empty for Congress.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, bill_id, step]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - name: step
        description: The step's place in the bill's history, from 1.
      - name: date
        description: Day of the step, if the source knows it.
      - name: chamber
        description: The chamber that took the step. Null where the source names none, as for a governor's.
      - name: action
        description: What was done, in the source's words.
