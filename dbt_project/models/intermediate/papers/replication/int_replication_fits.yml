models:
  - name: int_replication_fits
    description: One row per chamber, as in int_network_fits, under the papers' conventions.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("contested_rollcalls") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("max_modularity") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("party_modularity") }}'}
      - name: eigenvalues
        data_type: double[]
        description: The eigenvalues of the modularity matrix, largest first.
      - name: members
        data_type: struct(icpsr integer, community integer, divisiveness double, solidarity double)[]
        description: The members of the network, with their scores.
