models:
  - name: replication_coefficients
    description: >
      One row per study, model, chamber and term, under the papers' own conventions and samples.
      Models with no result are in meta.skipped.
    config:
      alias: coefficients
    data_tests:
      - primary_key:
          arguments:
            columns: [study, model, chamber, term]
    columns:
      - {name: study, description: '{{ doc("coefficient_study") }}'}
      - {name: model, description: '{{ doc("coefficient_model") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: term, description: '{{ doc("coefficient_term") }}'}
      - {name: estimate, description: '{{ doc("coefficient_estimate") }}'}
      - {name: std_error, description: '{{ doc("coefficient_std_error") }}'}
      - {name: p_value, description: '{{ doc("coefficient_p_value") }}'}
      - {name: observations, description: '{{ doc("coefficient_observations") }}'}
      - {name: congress, description: '{{ doc("coefficient_congress") }}'}
