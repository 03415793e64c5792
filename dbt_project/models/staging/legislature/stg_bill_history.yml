models:
  - name: stg_bill_history
    description: >
      One row per step in a bill's history, outside Congress.
