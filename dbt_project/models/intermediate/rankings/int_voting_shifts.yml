models:
  - name: int_voting_shifts
    description: One row per row of voting_shifts, or per chamber in which nobody could be tested.
    config:
      materialized: per_chamber
      meta: {analysis: voting_shifts}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: icpsr
        data_type: integer
        description: The person's first id in the chamber.
      - {name: rollnumber, data_type: integer}
      - {name: earliest_rollnumber, data_type: integer}
      - {name: latest_rollnumber, data_type: integer}
      - {name: votes_before, data_type: integer}
      - {name: votes_after, data_type: integer}
      - {name: loyalty_before, data_type: double}
      - {name: loyalty_after, data_type: double}
      - {name: party_loyalty_before, data_type: double}
      - {name: party_loyalty_after, data_type: double}
      - {name: p_value, data_type: double}
      - name: skip_reason
        data_type: varchar
        description: Why nobody was tested.
