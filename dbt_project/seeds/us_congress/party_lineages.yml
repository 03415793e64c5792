seeds:
  - name: party_lineages
    description: >
      One row per party label that carries on an earlier one, or was carried on. Model-labelled.
    config:
      column_types: {party_code: integer}
    columns:
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: lineage, description: '{{ doc("lineage") }}'}
      - {name: parent_lineage, description: '{{ doc("parent_lineage") }}'}
