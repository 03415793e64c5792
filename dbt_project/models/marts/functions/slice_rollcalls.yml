models:
  - name: slice_rollcalls
    description: >
      The rows of rollcalls in a date range, of some vote types, with some roll numbers, or listed
      in the table named by `among`. Example: from slice_rollcalls(117, 'Senate', vote_type :=
      'cloture')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress := null
          - chamber := null
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
