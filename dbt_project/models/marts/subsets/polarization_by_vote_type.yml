models:
  - name: polarization_by_vote_type
    description: >
      One row per term, chamber and type of vote that was contested, where the types of 95% of
      the contested roll calls are known.
    config:
      meta:
        skips:
          - where: max_modularity is null
            reason: Types with under 10 contested roll calls have no modularity.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, vote_type]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: vote_type
        data_type: varchar
        description: >
          As in rollcalls, except that votes to suspend the rules are a type of their own,
          'suspension'.
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, data_type: integer, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("subset_high") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("subset_community_count") }}'}
