models:
  - name: monthly_polarization
    description: >
      One row per term, chamber and calendar month with a dated roll call. Each month is
      measured on its own roll calls alone.
    config:
      meta:
        skips:
          - where: max_modularity is null
            reason: Months with under 10 contested roll calls have no modularity.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, month]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: month
        data_type: date
        description: The first day of the month.
      - {name: first_date, data_type: date, description: '{{ doc("subset_first_date") }}'}
      - {name: last_date, data_type: date, description: '{{ doc("subset_last_date") }}'}
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, data_type: integer, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("subset_high") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("subset_community_count") }}'}
