models:
  - name: slice_agreement
    description: >
      One row per ordered pair of people with a shared vote among the roll calls of slice_rollcalls.
      Example: from slice_agreement(117, 'Senate', vote_type := 'nomination')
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
