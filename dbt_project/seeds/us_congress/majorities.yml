seeds:
  - name: majorities
    description: >
      One row per run of Congresses in which one party organised a chamber. Model-labelled.
    config:
      column_types: {first_congress: smallint, last_congress: smallint, party_code: integer}
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: first_congress, description: '{{ doc("first_congress") }}'}
      - {name: last_congress, description: '{{ doc("last_congress") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: note, description: '{{ doc("note") }}'}
