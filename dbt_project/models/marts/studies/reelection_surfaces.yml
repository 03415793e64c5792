models:
  - name: reelection_surfaces
    description: >
      One row per method, outcome, panel and occupied cell of a 20 by 20 grid: the LOESS surfaces of
      Waugh et al.'s figure 4.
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
