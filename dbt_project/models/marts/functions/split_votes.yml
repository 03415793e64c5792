models:
  - name: split_votes
    description: >
      One row per roll call on which one person voted yea and the other nay, newest first. Example:
      from split_votes('Manchin', 'Sinema', 117)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - member_a
          - member_b
          - congress := null
          - chamber := null
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
