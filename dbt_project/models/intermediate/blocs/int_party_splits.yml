models:
  - name: int_party_splits
    description: >
      One row per chamber and main party with regular voters: its best split in two, and whether
      that holds.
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
      - name: members
        data_type: struct(icpsr integer, faction integer)[]
        description: The party's regular voters, with their factions.
