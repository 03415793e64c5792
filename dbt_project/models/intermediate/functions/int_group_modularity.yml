models:
  - name: int_group_modularity
    description: >
      One row per chamber in a table of congress, chamber, icpsr and group_name that holds every
      member of its network.
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - labelled_table
          - others
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
