models:
  - name: member_profile
    description: >
      One row per Congress and chamber of a person's career. A congress only settles who is meant.
      Example: from member_profile('Lisa Murkowski')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - name
          - congress := null
