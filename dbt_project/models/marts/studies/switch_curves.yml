models:
  - name: switch_curves
    description: >
      One row per chamber and value of modularity: how often a new majority follows, as in Waugh et
      al.'s figure 3, over all loaded Congresses.
    data_tests:
      - primary_key:
          arguments:
            columns: [chamber, max_modularity]
    columns:
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("curve_modularity") }}'}
      - {name: smooth, data_type: double, description: '{{ doc("curve_smooth") }}'}
      - {name: std_error, data_type: double, description: '{{ doc("curve_std_error") }}'}
      - {name: switch_probability, data_type: double, description: '{{ doc("curve_probability") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("coefficient_observations") }}'}
