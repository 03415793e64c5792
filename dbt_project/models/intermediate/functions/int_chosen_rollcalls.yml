models:
  - name: int_chosen_rollcalls
    description: >
      The rows of int_rollcalls that no filter drops. `lacking` names a filter that cannot judge
      the row, for the caller to refuse.
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
