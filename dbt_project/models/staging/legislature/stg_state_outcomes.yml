models:
  - name: stg_state_outcomes
    description: >
      One row per roll call of a state, with its stated outcome and the thresholds that fit it. It
      `is_doubted` if its words contradict each other or its tally.
    config:
      materialized: rollcall_table
