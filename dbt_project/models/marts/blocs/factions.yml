models:
  - name: factions
    description: >
      One row per faction of the two main parties of a chamber. A party with no split worth
      reporting has one row, which holds the measures of the cut that was rejected.
    config:
      meta:
        skips:
          - where: split is null
            reason: '{party_name}: too few regular voters, contested roll calls or disagreements to test a split.'
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code, faction]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: party_code, description: '{{ doc("bloc_party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: faction, description: '{{ doc("bloc_faction") }}'}
      - {name: label, description: '{{ doc("bloc_label") }}'}
      - {name: bloc_id, description: '{{ doc("bloc_id") }}'}
      - {name: size, description: '{{ doc("bloc_size") }}'}
      - name: share_of_party
        description: The faction's share of the party's regular voters, 0-1.
      - {name: leading_region, description: '{{ doc("bloc_leading_region") }}'}
      - {name: leading_region_share, description: '{{ doc("bloc_leading_region_share") }}'}
      - {name: southern_share, description: '{{ doc("bloc_southern_share") }}'}
      - {name: split, description: '{{ doc("bloc_split") }}'}
      - {name: agreement_gap, description: '{{ doc("bloc_agreement_gap") }}'}
      - {name: separation, description: '{{ doc("bloc_separation") }}'}
      - {name: p_bell, description: '{{ doc("bloc_p_bell") }}'}
      - {name: p_even, description: '{{ doc("bloc_p_even") }}'}
      - {name: modularity, description: '{{ doc("bloc_modularity") }}'}
      - {name: inside_agreement, description: '{{ doc("bloc_inside_agreement") }} Null for an undivided party.'}
      - {name: outside_agreement, description: '{{ doc("bloc_outside_agreement") }} Null for an undivided party.'}
