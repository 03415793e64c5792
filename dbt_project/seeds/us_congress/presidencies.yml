seeds:
  - name: presidencies
    description: One row per unbroken spell of a president in office. Model-labelled.
    config:
      column_types: {icpsr: integer, party_code: integer}
    columns:
      - name: icpsr
        description: Voteview's id for the president.
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: start_date, description: '{{ doc("start_date") }}'}
      - {name: end_date, description: '{{ doc("end_date") }}'}
