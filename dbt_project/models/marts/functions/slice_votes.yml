models:
  - name: slice_votes
    description: >
      One row per vote of some members on the roll calls of slice_rollcalls, with names. Example:
      from slice_votes(117, 'Senate', members := ['Manchin', 'Sinema'], since := '2022-12-01')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress := null
          - chamber := null
          - members := null
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
