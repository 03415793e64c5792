models:
  - name: int_counted_votes
    description: One row per vote that counts. is_yea is null for an abstention that counts midway.
    config:
      materialized: rollcall_view
