models:
  - name: int_reelection_surfaces
    description: >
      One row per method, outcome, panel and occupied cell of figure 4. A skipped panel has one row,
      with the reason.
    config:
      materialized: per_chamber
      meta:
        keys: [method]
        skips:
          - analysis: studies.reelection_surfaces
            where: smoothed is null and skip_reason is not null
            reason: '{method}, {outcome}, panel {panel}: {skip_reason}'
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("reelection_outcome") }}'}
      - {name: panel, data_type: varchar, description: '{{ doc("reelection_panel") }}'}
      - name: divisiveness
        data_type: double
        description: Rescaled divisiveness at the centre of the cell.
      - name: solidarity
        data_type: double
        description: Solidarity at the centre of the cell; null in panel A.
      - name: max_modularity
        data_type: double
        description: Modularity at the centre of the cell; null outside panel A.
      - name: smoothed
        data_type: double
        description: 'The LOESS value: a rate of success, 0-1, or in panel B a modularity.'
      - name: observations
        data_type: integer
        description: Member-Congresses in the cell.
      - {name: skip_reason, data_type: varchar, description: '{{ doc("reelection_skip_reason") }}'}
