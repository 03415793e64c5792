models:
  - name: communities
    description: >
      One row per term, chamber and community in the partition of greatest modularity.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, community]}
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
