models:
  - name: presidential_positions
    description: >
      One row per roll call on which a president is known to have taken a side. These are not votes,
      and are in no tally.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, president_icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: president_icpsr, description: '{{ doc("president_icpsr") }}'}
      - name: position
        description: '`yea` or `nay`.'
