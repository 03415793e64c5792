models:
  - name: faction_members
    description: >
      One row per Congress, chamber and regular voter who caucused with one of its two main parties.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: region, description: '{{ doc("region") }}'}
      - {name: party_code, description: '{{ doc("bloc_party_code") }}'}
      - {name: faction, description: '{{ doc("bloc_faction") }}'}
      - {name: label, description: '{{ doc("bloc_label") }}'}
      - {name: bloc_id, description: '{{ doc("bloc_id") }}'}
      - {name: split, description: '{{ doc("bloc_split") }}'}
