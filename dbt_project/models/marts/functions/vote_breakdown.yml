models:
  - name: vote_breakdown
    description: >
      One row per member on a roll call, with whether they broke with their party; those who did
      come first. A committee's vote is named by its `rollcall_id`.
      Example: from vote_breakdown(117, 'Senate', 314)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - rollnumber := null
          - rollcall_id := null
