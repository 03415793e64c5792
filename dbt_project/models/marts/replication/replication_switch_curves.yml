models:
  - name: replication_switch_curves
    description: >
      One row per chamber and value of modularity: Waugh et al.'s figure 3, from their conventions,
      sample and printed switches.
    config:
      alias: switch_curves
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: max_modularity, description: '{{ doc("curve_modularity") }}'}
      - {name: smooth, description: '{{ doc("curve_smooth") }}'}
      - {name: std_error, description: '{{ doc("curve_std_error") }}'}
      - {name: switch_probability, description: '{{ doc("curve_probability") }}'}
      - {name: observations, description: '{{ doc("coefficient_observations") }}'}
