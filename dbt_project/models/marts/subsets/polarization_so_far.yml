models:
  - name: polarization_so_far
    description: >
      While a chamber's newest term is unfinished, one row for it and for each earlier term
      with dates, measured up to the same day of its term. Empty when every newest term is
      complete.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: votes_through
        data_type: date
        description: The day of the last roll call that is counted.
      - name: contested_rollcalls
        data_type: integer
        description: Contested roll calls up to that day.
      - {name: max_modularity, data_type: double, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("subset_high") }}'}
      - {name: standardized_modularity, data_type: double, description: '{{ doc("standardized_modularity") }}'}
      - {name: standardized_modularity_low, data_type: double, description: '{{ doc("standardized_modularity_low") }}'}
      - {name: standardized_modularity_high, data_type: double, description: '{{ doc("standardized_modularity_high") }}'}
