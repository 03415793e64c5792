models:
  - name: member_profile
    description: >
      One row per term and chamber of a person's career. A congress only settles who is meant.
      ideology is their common_score, averaged over the votes of a term in which they changed party.
      Example: from member_profile('Lisa Murkowski')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - name
          - congress := null
