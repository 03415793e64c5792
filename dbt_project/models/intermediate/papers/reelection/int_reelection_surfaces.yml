models:
  - name: int_reelection_surfaces
    description: >
      One row per method, outcome, panel and occupied cell of figure 4. A skipped panel has one row,
      with the reason. `reelection_surfaces` describes the columns.
    config:
      materialized: per_chamber
      meta:
        keys: [method]
        skips:
          - analysis: studies.reelection_surfaces
            where: smoothed is null and skip_reason is not null
            reason: '{method}, {outcome}, panel {panel}: {skip_reason}'
    columns:
      - {name: method, data_type: varchar}
      - {name: outcome, data_type: varchar}
      - {name: panel, data_type: varchar}
      - {name: divisiveness, data_type: double}
      - {name: solidarity, data_type: double}
      - {name: max_modularity, data_type: double}
      - {name: smoothed, data_type: double}
      - {name: observations, data_type: integer}
      - {name: skip_reason, data_type: varchar}
