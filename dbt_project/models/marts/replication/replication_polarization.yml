models:
  - name: replication_polarization
    description: >
      One row per Congress and chamber, under the conventions that give Waugh et al.'s printed
      numbers, for Congresses 1-109.
    config:
      alias: polarization
      materialized: rollcall_view
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: network_size, data_type: integer, description: '{{ doc("network_size") }}'}
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("contested_rollcalls") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("max_modularity") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("party_modularity") }}'}
      - {name: party_share, data_type: double, description: '{{ doc("party_share") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("community_count") }}'}
