models:
  - name: bloc_members
    description: >
      One row per level, Congress, chamber and person who voted regularly.
    data_tests:
      - primary_key:
          arguments: {columns: [level, congress, chamber, person_id]}
    columns:
      - {name: bloc_id, description: '{{ doc("bloc_id") }}'}
      - {name: label, description: '{{ doc("bloc_label") }}'}
      - {name: level, description: '{{ doc("bloc_level") }}'}
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: group_id, description: '{{ doc("bloc_group_id") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: region, description: '{{ doc("region") }}'}
      - {name: party_code, description: '{{ doc("bloc_party_code") }}'}
