models:
  - name: skipped
    description: >
      One row per analysis that was not run, with the reason and how to get it.
    config:
      materialized: rollcall_view
    columns:
      - name: analysis
        description: The table, or the study and model.
      - name: congress
        description: The Congress, if only one is affected.
      - name: chamber
        description: The chamber, if only one is affected.
      - name: reason
        description: Why, and what to do.
