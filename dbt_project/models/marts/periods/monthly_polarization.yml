models:
  - name: monthly_polarization
    description: >
      One row per Congress, chamber and calendar month with a dated roll call. Each month is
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
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: month
        description: The first day of the month.
      - {name: first_date, description: '{{ doc("subset_first_date") }}'}
      - {name: last_date, description: '{{ doc("subset_last_date") }}'}
      - {name: contested_rollcalls, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, description: '{{ doc("subset_high") }}'}
      - {name: party_modularity, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, description: '{{ doc("subset_community_count") }}'}
