models:
  - name: int_so_far_fits
    description: >
      One row per row of int_so_far_subsets, with its modularity where it has enough roll calls.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: subset, data_type: varchar}
      - {name: last_date, data_type: date}
      - {name: contested_rollcalls, data_type: integer}
      - {name: network_size, data_type: integer}
      - {name: max_modularity, data_type: double}
      - {name: party_modularity, data_type: double}
      - {name: community_count, data_type: integer}
      - {name: modularity_low, data_type: double}
      - {name: modularity_high, data_type: double}
