models:
  - name: member_moves
    description: >
      One row per level, chamber, person and term in which their bloc differs from that of their
      previous term as a regular voter.
    data_tests:
      - primary_key:
          arguments: {columns: [level, chamber, person_id, to_congress]}
    columns:
      - {name: level, data_type: varchar, description: '{{ doc("bloc_level") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: from_congress, data_type: smallint, description: '{{ doc("bloc_from_congress") }}'}
      - {name: to_congress, data_type: smallint, description: '{{ doc("bloc_to_congress") }}'}
      - {name: from_bloc_id, data_type: varchar, description: '{{ doc("bloc_from_bloc_id") }}'}
      - {name: to_bloc_id, data_type: varchar, description: '{{ doc("bloc_to_bloc_id") }}'}
      - {name: from_label, data_type: varchar, description: '{{ doc("bloc_from_label") }}'}
      - {name: to_label, data_type: varchar, description: '{{ doc("bloc_to_label") }}'}
      - name: from_party_code
        data_type: integer
        description: The code of the member's earlier caucus.
      - name: to_party_code
        data_type: integer
        description: The code of the member's later caucus.
      - name: is_party_change
        data_type: boolean
        description: True if the caucus changed too, as it also does when a party takes a new name.
      - name: is_collective
        data_type: boolean
        description: >
          True if most of the old bloc's returning members, and at least two, made the same move, as
          in a merger or a change of label. Null if the person missed a term between.
