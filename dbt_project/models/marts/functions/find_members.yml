models:
  - name: find_members
    description: >
      One row per person whose name has all the words given, in whole or in part, whatever the case
      and accents. Example: from find_members('velazquez')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - text
          - congress := null
          - chamber := null
