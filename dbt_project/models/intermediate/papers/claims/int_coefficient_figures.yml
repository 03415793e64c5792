models:
  - name: int_coefficient_figures
    description: >
      One row per scope, chamber and figure of the papers' regressions, or per skipped model.
