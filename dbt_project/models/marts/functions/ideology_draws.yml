models:
  - name: ideology_draws
    description: >
      One row per scaled member and draw from the posterior, for the 500 draws behind the intervals
      of ideology_scores. A draw's number means the same in every chamber, so differences between
      terms can be taken within it. Example: from ideology_draws(117, 'Senate')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
