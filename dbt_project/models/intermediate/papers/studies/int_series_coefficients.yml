models:
  - name: int_series_coefficients
    description: >
      One row per term of each model of party agreement or majority switches over time. A skipped
      model has one row, with the reason.
    config:
      materialized: rollcall_table
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: study, data_type: varchar, description: '{{ doc("coefficient_study") }}'}
      - {name: model, data_type: varchar, description: '{{ doc("coefficient_model") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: term, data_type: varchar, description: '{{ doc("coefficient_term") }}'}
      - {name: estimate, data_type: double, description: '{{ doc("coefficient_estimate") }}'}
      - {name: std_error, data_type: double, description: '{{ doc("coefficient_std_error") }}'}
      - {name: p_value, data_type: double, description: '{{ doc("coefficient_p_value") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("coefficient_observations") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("study_skip_reason") }}'}
