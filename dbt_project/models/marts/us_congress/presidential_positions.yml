models:
  - name: presidential_positions
    description: >
      One row per roll call on which a president is known to have taken a side. These are not votes,
      and are in no tally.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, president_icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, data_type: integer, description: '{{ doc("rollnumber") }}'}
      - {name: president_icpsr, data_type: integer, description: '{{ doc("president_icpsr") }}'}
      - name: position
        data_type: varchar
        description: '`yea` or `nay`.'
