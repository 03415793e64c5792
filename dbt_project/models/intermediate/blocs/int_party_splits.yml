models:
  - name: int_party_splits
    description: >
      One row per chamber and main party with regular voters: its best split in two, whether that
      holds, and its small cohesive groups.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
      - {name: split, data_type: varchar, description: '{{ doc("bloc_split") }}'}
      - {name: agreement_gap, data_type: double, description: '{{ doc("bloc_agreement_gap") }}'}
      - {name: separation, data_type: double, description: '{{ doc("bloc_separation") }}'}
      - {name: p_bell, data_type: double, description: '{{ doc("bloc_p_bell") }}'}
      - {name: p_even, data_type: double, description: '{{ doc("bloc_p_even") }}'}
      - {name: modularity, data_type: double, description: '{{ doc("bloc_modularity") }}'}
      - {name: inside_agreement, data_type: 'double[]', description: 'Per side of the cut, the mean agreement within it.'}
      - {name: outside_agreement, data_type: double, description: The mean agreement between the sides.}
      - name: cohesive_groups
        data_type: >-
          struct(group_number integer, split varchar, own_rollcalls integer, support double,
          outside_support double, margin double, inside_agreement double, outside_agreement double,
          members struct(icpsr integer, support double)[])[]
        description: The party's rows of cohesive_groups, with their members.
      - name: members
        data_type: struct(icpsr integer, faction integer)[]
        description: The party's regular voters, with their factions.
