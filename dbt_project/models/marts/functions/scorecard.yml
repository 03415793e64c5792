models:
  - name: scorecard
    description: >
      One row per person who is listed on any of your key votes. Name a table with `congress`,
      `chamber`, `rollnumber` or `rollcall_id`, `position` (yea or nay) and optionally `weight`. `score` is the
      weighted share of their yeas and nays that took your position.
      Example: from scorecard('my_votes')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - key_votes
