models:
  - name: stg_motions
    description: >
      One row per entry of the macro motions(), with its `place` there.
