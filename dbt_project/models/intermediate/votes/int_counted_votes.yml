models:
  - name: int_counted_votes
    description: One row per yea or nay that counts.
    config:
      materialized: rollcall_view
