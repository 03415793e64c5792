models:
  - name: int_replication_fits
    description: One row per chamber, as in int_network_fits, under the papers' conventions.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint}
      - {name: chamber, data_type: varchar}
      - {name: contested_rollcalls, data_type: integer}
      - {name: max_modularity, data_type: double}
      - {name: party_modularity, data_type: double}
      - {name: eigenvalues, data_type: 'double[]'}
      - name: members
        data_type: struct(icpsr integer, community integer, divisiveness double, solidarity double)[]
