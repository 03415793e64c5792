seeds:
  - name: speakers
    description: One row per spell of a Speaker of the House, in Congresses 1-119. Model-labelled.
    config:
      column_types: {icpsr: integer, first_congress: smallint, last_congress: smallint}
    columns:
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: first_congress, description: '{{ doc("first_congress") }}'}
      - {name: last_congress, description: '{{ doc("last_congress") }}'}
