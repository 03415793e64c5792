models:
  - name: stg_bills
    description: >
      One row per bill outside Congress. One that `is_listed` comes from a file of bills, and any
      other is known only from its roll calls.
    config:
      materialized: rollcall_table
