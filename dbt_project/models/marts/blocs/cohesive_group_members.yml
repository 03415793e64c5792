models:
  - name: cohesive_group_members
    description: >
      One row per cohesive group and member. A member of a distinct group can also be in a wing
      around it.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code, group_number, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: party_code, description: '{{ doc("bloc_party_code") }}'}
      - {name: group_number, description: '{{ doc("cohesive_group_number") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: split, description: '{{ doc("cohesive_group_split") }}'}
      - name: support
        description: >
          The share of the group's own roll calls on which the member voted with it: over a half.
          Their own vote has no say in which roll calls count.
