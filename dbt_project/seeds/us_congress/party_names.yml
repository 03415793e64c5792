seeds:
  - name: party_names
    description: One row per major party code in Voteview, with the name used when no parties file is loaded.
    config:
      column_types: {party_code: integer}
    columns:
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
