models:
  - name: bloc_members
    description: >
      One row per level, term, chamber and person who voted regularly.
    data_tests:
      - primary_key:
          arguments: {columns: [level, congress, chamber, person_id]}
    columns:
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("bloc_label") }}'}
      - {name: level, data_type: varchar, description: '{{ doc("bloc_level") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: group_id, data_type: varchar, description: '{{ doc("bloc_group_id") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: region, data_type: varchar, description: '{{ doc("region") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
