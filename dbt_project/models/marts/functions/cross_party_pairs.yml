models:
  - name: cross_party_pairs
    description: >
      One row per pair of regular voters in opposite main caucuses, by the lower limit of contested
      agreement. Example: from cross_party_pairs(117, 'Senate')
    config:
      materialized: sql_macro
      meta:
        depth: standard
        parameters:
          - congress
          - chamber
          - top := 10
