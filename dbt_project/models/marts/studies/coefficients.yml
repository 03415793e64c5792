models:
  - name: coefficients
    description: >
      One row per study, model, chamber and term, under the default method. Models with no result
      are in meta.skipped.
    data_tests:
      - primary_key:
          arguments:
            columns: [study, model, chamber, term]
    columns:
      - {name: study, data_type: varchar, description: '{{ doc("coefficient_study") }}'}
      - {name: model, data_type: varchar, description: '{{ doc("coefficient_model") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: term, data_type: varchar, description: '{{ doc("coefficient_term") }}'}
      - {name: estimate, data_type: double, description: '{{ doc("coefficient_estimate") }}'}
      - {name: std_error, data_type: double, description: '{{ doc("coefficient_std_error") }}'}
      - {name: p_value, data_type: double, description: '{{ doc("coefficient_p_value") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("coefficient_observations") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("coefficient_congress") }}'}
