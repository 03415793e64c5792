models:
  - name: int_study_skips
    description: >
      One row per model, curve, forecast or term that has no result.
    config:
      materialized: rollcall_view
    columns:
      - name: analysis
        description: The table, and what it lacks.
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: reason
        description: Why, and how to get it where that is possible.
