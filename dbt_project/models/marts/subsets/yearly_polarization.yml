models:
  - name: yearly_polarization
    description: >
      One row per term, chamber and calendar year with a dated roll call. A year in which two
      terms voted has a row for each.
    config:
      meta:
        skips:
          - where: max_modularity is null
            reason: '{year} has too little to measure. Contested roll calls: {contested_rollcalls}.'
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, year]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: year
        data_type: smallint
        description: The calendar year.
      - {name: first_date, data_type: date, description: '{{ doc("subset_first_date") }}'}
      - {name: last_date, data_type: date, description: '{{ doc("subset_last_date") }}'}
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, data_type: integer, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("subset_modularity") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("subset_community_count") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("subset_high") }}'}
