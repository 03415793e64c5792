models:
  - name: compare_members
    description: >
      One row with two people's agreement over the roll calls of slice_rollcalls, or one per
      term. Example: from compare_members('Manchin', 'Sinema', by_congress := true)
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
          - by_congress := false
          - topic := null
