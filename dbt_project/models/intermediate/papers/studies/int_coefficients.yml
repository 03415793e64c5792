models:
  - name: int_coefficients
    description: >
      One row per method, study, model, chamber and term. A skipped model has one row, with the
      reason.
    config:
      meta:
        skips:
          - analysis: studies.coefficients
            where: skip_reason is not null and method = 'default'
            reason: '{study}, {model}: {skip_reason}.'
          - analysis: replication.coefficients
            where: skip_reason is not null and method = 'replication'
            reason: '{study}, {model}: {skip_reason}.'
    columns:
      - {name: skip_reason, description: '{{ doc("study_skip_reason") }}'}
