models:
  - name: stg_party_labels
    description: One row per party label that is loaded or curated.
    config:
      materialized: rollcall_table
    columns:
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: lineage, description: '{{ doc("lineage") }}'}
      - {name: parent_lineage, description: '{{ doc("parent_lineage") }}'}
      - name: lineage_name
        description: The lineage where history gives one, else null.
      - name: is_party
        description: False for a label that joins its holders in nothing, such as Independent.
      - name: is_independent
        description: Whether a holder of the label caucuses with whichever main party they vote with.
      - name: is_left
        description: Whether the first dimension of a map puts the label on the left.
