models:
  - name: stg_rollcall_records
    description: >
      One row per roll call in the rollcalls files, with what the official record adds. `measure` is
      the number of the bill, nomination or treaty. A roll call `is_before_takeover` if the chamber
      changed hands later in the term.
    config:
      materialized: rollcall_table
