models:
  - name: faction_members
    description: >
      One row per term, chamber and regular voter who caucused with one of its two main parties.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: region, data_type: varchar, description: '{{ doc("region") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
      - {name: faction, data_type: integer, description: '{{ doc("bloc_faction") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("bloc_label") }}'}
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
      - {name: split, data_type: varchar, description: '{{ doc("bloc_split") }}'}
