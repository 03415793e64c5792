models:
  - name: yearly_polarization
    description: >
      One row per Congress, chamber and calendar year with a dated roll call. A year in which two
      Congresses voted has a row for each.
    config:
      meta:
        skips:
          - where: max_modularity is null
            reason: '{year} has too little to measure. Contested roll calls: {contested_rollcalls}.'
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, year]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: year
        description: The calendar year.
      - {name: first_date, description: '{{ doc("subset_first_date") }}'}
      - {name: last_date, description: '{{ doc("subset_last_date") }}'}
      - {name: contested_rollcalls, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, description: '{{ doc("subset_modularity") }}'}
      - {name: party_modularity, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, description: '{{ doc("subset_community_count") }}'}
      - {name: modularity_low, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, description: '{{ doc("subset_high") }}'}
