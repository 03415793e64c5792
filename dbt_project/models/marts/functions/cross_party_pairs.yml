models:
  - name: cross_party_pairs
    description: >
      One row per pair of regular voters in opposite main caucuses, by the lower limit of contested
      agreement plus `absence_correction`, which is how far that agreement would move over the roll
      calls that either missed. Example: from cross_party_pairs(117, 'Senate')
    config:
      materialized: sql_macro
      meta:
        depth: standard
        parameters:
          - congress
          - chamber
          - top := 10
