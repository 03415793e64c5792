models:
  - name: polarization_so_far
    description: >
      While a chamber's newest Congress is unfinished, one row for it and for each earlier Congress
      with dates, measured up to the same day of its term. Empty when every newest Congress is
      complete.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: votes_through
        description: The day of the last roll call that is counted.
      - name: contested_rollcalls
        description: Contested roll calls up to that day.
      - {name: max_modularity, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, description: '{{ doc("subset_high") }}'}
      - {name: standardized_modularity, description: '{{ doc("standardized_modularity") }}'}
      - {name: standardized_modularity_low, description: '{{ doc("standardized_modularity_low") }}'}
      - {name: standardized_modularity_high, description: '{{ doc("standardized_modularity_high") }}'}
