models:
  - name: int_rollcall_records
    description: >
      One row per roll call in the rollcalls files, with what the official record adds. `measure`
      is the number of the bill, nomination or treaty.
    config:
      meta: {congress_only: false, depth: core}
