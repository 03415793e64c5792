models:
  - name: modularity_of
    description: >
      One row per chamber with the modularity of the groups in a table of yours, whose first column
      names a member and whose second, if any, their group. Example: from modularity_of(117,
      'House', 'my_caucus')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - groups_table
          - "others := 'together'"
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
