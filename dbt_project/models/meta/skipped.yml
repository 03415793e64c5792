models:
  - name: skipped
    description: >
      One row per analysis that was not run, with the reason and how to get it. The tables that
      could never apply to this legislature come last, with one row for each reason.
    config:
      materialized: rollcall_view
    columns:
      - name: analysis
        description: The table, or the study and model.
      - name: congress
        description: The term, if only one is affected.
      - name: chamber
        description: The chamber, if only one is affected.
      - name: reason
        description: Why, and what to do.
      - name: is_inapplicable
        description: True when the row lists tables that could never apply to this legislature.
