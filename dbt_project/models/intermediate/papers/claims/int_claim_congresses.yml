models:
  - name: int_claim_congresses
    description: >
      One row per scope and chamber with a network. The other columns are those of
      `int_congress_series`, with the printed switches in both scopes of the paper's sample.
    columns:
      - name: method
        description: The scope again, under the name by which `int_claim_fits` tracks changed parts.
      - name: lopsided_cutoff
        description: The smallest minority that counts, as a share.
      - name: has_swing_community
        description: The third community is at least the gap between the two largest.
      - name: third_community_share
        description: The third community's share of the members, or 0.
