models:
  - name: int_rollcall_years
    description: >
      One row per roll call that has a date and a counted vote.
    config:
      materialized: rollcall_view
