models:
  - name: replication_polarization
    description: >
      One row per Congress and chamber, under the conventions that give Waugh et al.'s printed
      numbers, for Congresses 1-109.
    config:
      alias: polarization
      materialized: rollcall_view
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: network_size, description: '{{ doc("network_size") }}'}
      - {name: contested_rollcalls, description: '{{ doc("contested_rollcalls") }}'}
      - {name: max_modularity, description: '{{ doc("max_modularity") }}'}
      - {name: party_modularity, description: '{{ doc("party_modularity") }}'}
      - {name: party_share, description: '{{ doc("party_share") }}'}
      - {name: community_count, description: '{{ doc("community_count") }}'}
