models:
  - name: int_subset_fits
    description: >
      One row per row of int_subsets, with its modularity where it has enough roll calls.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: subset, data_type: varchar}
      - {name: scheme, data_type: varchar}
      - {name: label, data_type: varchar}
      - {name: start_date, data_type: date}
      - {name: first_date, data_type: date}
      - {name: last_date, data_type: date}
      - {name: contested_rollcalls, data_type: integer}
      - {name: network_size, data_type: integer}
      - {name: max_modularity, data_type: double}
      - {name: party_modularity, data_type: double}
      - {name: community_count, data_type: integer}
      - {name: modularity_low, data_type: double}
      - {name: modularity_high, data_type: double}
