models:
  - name: int_network_input
    description: >
      One row with the arguments of the Python function fit_votes for a table of votes, under the
      settings, and the roster that its member numbers index.
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - votes_table
          - by_person
          - recount
