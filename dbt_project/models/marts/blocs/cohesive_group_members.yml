models:
  - name: cohesive_group_members
    description: >
      One row per cohesive group and member. A member of a distinct group can also be in a wing
      around it.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code, group_number, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
      - {name: group_number, data_type: integer, description: '{{ doc("cohesive_group_number") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: split, data_type: varchar, description: '{{ doc("cohesive_group_split") }}'}
      - name: support
        data_type: double
        description: >
          The share of the group's own roll calls on which the member voted with it: over a half.
          Their own vote has no say in which roll calls count.
