models:
  - name: stg_worded_rollcalls
    description: >
      One row per roll call with a question, outside Congress, with the motion and the outcome that
      the question or the bill's history states.
    config:
      materialized: rollcall_table
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}
