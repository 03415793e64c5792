models:
  - name: int_switch_curves
    description: >
      One row per method, chamber and point of the curve. A skipped curve has one row, with the
      reason.
    config:
      materialized: per_chamber
      meta:
        keys: [method, chamber]
        skips:
          - analysis: studies.switch_curves
            where: skip_reason is not null and method = 'default'
            reason: 'No curve: {skip_reason}.'
          - analysis: replication.switch_curves
            where: skip_reason is not null and method = 'replication'
            reason: 'No curve: {skip_reason}.'
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("curve_modularity") }}'}
      - {name: smooth, data_type: double, description: '{{ doc("curve_smooth") }}'}
      - {name: std_error, data_type: double, description: '{{ doc("curve_std_error") }}'}
      - {name: switch_probability, data_type: double, description: '{{ doc("curve_probability") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("coefficient_observations") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("study_skip_reason") }}'}
