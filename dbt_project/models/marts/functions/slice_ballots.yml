models:
  - name: slice_ballots
    description: The rows of int_person_ballots for a slice, with `voted` cut to its roll calls.
    config:
      schema: intermediate
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - members
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
