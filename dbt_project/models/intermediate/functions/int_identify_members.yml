models:
  - name: int_identify_members
    description: >
      One row per text, with the one person whom it fits; whole words beat parts of words. Fails,
      naming the candidates, if a text fits several people or none.
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - texts
          - congress
          - chamber
