models:
  - name: int_modularity_bounds
    description: >
      One row per chamber with a network, under the default method.
    config:
      materialized: per_chamber
      meta: {depth: full, analysis: polarization.modularity_upper_bound}
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber]
      - holds:
          name: the_bound_is_at_least_max_modularity
          arguments:
            condition: modularity_upper_bound >= max_modularity
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("max_modularity") }}'}
      - {name: modularity_upper_bound, data_type: double, description: '{{ doc("modularity_upper_bound") }}'}
      - {name: is_proven_optimal, data_type: boolean, description: '{{ doc("is_proven_optimal") }}'}
