models:
  - name: find_rollcalls
    description: >
      One row per roll call on a bill number, or with all the words given in its bill's title or
      its description. The best match comes first, and `unsearched` names any chambers that lack
      descriptions. `committees := true` adds a state's committee votes.
      Example: from find_rollcalls('H.R. 3684', 117)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - text
          - congress := null
          - chamber := null
          - committees := false
