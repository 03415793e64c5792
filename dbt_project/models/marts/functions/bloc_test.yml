models:
  - name: bloc_test
    description: >
      One row per group in a table of yours, whose first column names a member and whose second, if
      any, their group: whether they vote together more than as many members drawn at random from
      the same parties. Example: from bloc_test(117, 'House', 'my_caucus')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - groups_table
