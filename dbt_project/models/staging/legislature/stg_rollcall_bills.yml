models:
  - name: stg_rollcall_bills
    description: >
      One row per roll call and bill that it decided. The one that the roll call names
      `is_first_bill`.
    config:
      materialized: rollcall_table
