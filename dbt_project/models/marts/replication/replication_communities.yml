models:
  - name: replication_communities
    description: >
      One row per Congress, chamber and community, under the conventions that give Waugh et al.'s
      printed numbers, for Congresses 1-109.
    config:
      alias: communities
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: community, data_type: integer, description: '{{ doc("community") }}'}
      - {name: size, data_type: integer, description: '{{ doc("size") }}'}
      - {name: mean_divisiveness, data_type: double, description: '{{ doc("mean_divisiveness") }}'}
      - {name: mean_solidarity, data_type: double, description: '{{ doc("mean_solidarity") }}'}
      - {name: leading_party_code, data_type: integer, description: '{{ doc("leading_party_code") }}'}
      - {name: leading_party, data_type: varchar, description: '{{ doc("leading_party") }}'}
      - {name: leading_party_share, data_type: double, description: '{{ doc("leading_party_share") }}'}
