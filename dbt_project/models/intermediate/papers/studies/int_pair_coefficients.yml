models:
  - name: int_pair_coefficients
    description: >
      One row per Congress, chamber and term of the regression of a pair's agreement on shared
      traits. A skipped model has one row, with the reason.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: term, data_type: varchar, description: '{{ doc("coefficient_term") }}'}
      - {name: estimate, data_type: double, description: '{{ doc("coefficient_estimate") }}'}
      - {name: std_error, data_type: double, description: '{{ doc("coefficient_std_error") }}'}
      - {name: p_value, data_type: double, description: '{{ doc("coefficient_p_value") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("coefficient_observations") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("study_skip_reason") }}'}
