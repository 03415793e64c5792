models:
  - name: replication_communities
    description: >
      One row per Congress, chamber and community, under the conventions that give Waugh et al.'s
      printed numbers, for Congresses 1-109.
    config:
      alias: communities
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: community, description: '{{ doc("community") }}'}
      - {name: size, description: '{{ doc("size") }}'}
      - {name: mean_divisiveness, description: '{{ doc("mean_divisiveness") }}'}
      - {name: mean_solidarity, description: '{{ doc("mean_solidarity") }}'}
      - {name: leading_party_code, description: '{{ doc("leading_party_code") }}'}
      - {name: leading_party, description: '{{ doc("leading_party") }}'}
      - {name: leading_party_share, description: '{{ doc("leading_party_share") }}'}
