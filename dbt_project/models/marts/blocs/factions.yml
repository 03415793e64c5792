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
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: faction, data_type: integer, description: '{{ doc("bloc_faction") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("bloc_label") }}'}
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
      - {name: size, data_type: integer, description: '{{ doc("bloc_size") }}'}
      - name: share_of_party
        data_type: double
        description: The faction's share of the party's regular voters, 0-1.
      - {name: leading_region, data_type: varchar, description: '{{ doc("bloc_leading_region") }}'}
      - {name: leading_region_share, data_type: double, description: '{{ doc("bloc_leading_region_share") }}'}
      - {name: southern_share, data_type: double, description: '{{ doc("bloc_southern_share") }}'}
      - {name: split, data_type: varchar, description: '{{ doc("bloc_split") }}'}
      - {name: agreement_gap, data_type: double, description: '{{ doc("bloc_agreement_gap") }}'}
      - {name: separation, data_type: double, description: '{{ doc("bloc_separation") }}'}
      - {name: p_bell, data_type: double, description: '{{ doc("bloc_p_bell") }}'}
      - {name: p_even, data_type: double, description: '{{ doc("bloc_p_even") }}'}
      - {name: modularity, data_type: double, description: '{{ doc("bloc_modularity") }}'}
      - {name: inside_agreement, data_type: double, description: '{{ doc("bloc_inside_agreement") }} Null for an undivided party.'}
      - {name: outside_agreement, data_type: double, description: '{{ doc("bloc_outside_agreement") }} Null for an undivided party.'}
