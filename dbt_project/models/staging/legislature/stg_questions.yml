models:
  - name: stg_questions
    description: >
      One row per roll call in the rollcalls files, with what was put and what the source says of
      the outcome, in one shape for every legislature. `needed` is the number of yeas required, if
      that is known, and `sure_yeas` the number that meets every usual threshold. `turn` orders a
      chamber's roll calls in time.
    config:
      materialized: rollcall_table
