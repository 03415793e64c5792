models:
  - name: int_reelection_coefficients
    description: >
      One row per re-election model and fixed effect. A skipped model has one row, with the reason.
    config:
      materialized: rollcall_view
    columns:
      - name: method
        description: '{{ doc("method") }}'
      - name: study
        description: '{{ doc("reelection_study") }}'
      - name: model
        description: '{{ doc("reelection_model") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: term
        description: Name of the term.
      - name: estimate
        description: The estimate; for a fixed effect, in log-odds.
      - name: std_error
        description: Standard error of a fixed effect.
      - name: p_value
        description: Two-sided Wald p-value of a fixed effect.
      - name: observations
        description: '{{ doc("member_congresses") }}'
      - name: skip_reason
        description: '{{ doc("reelection_skip_reason") }}'
