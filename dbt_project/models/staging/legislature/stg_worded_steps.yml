models:
  - name: stg_worded_steps
    description: >
      One row per step of a bill's history that tells of a motion on the floor, with what it says of
      it.
    config:
      materialized: rollcall_table
