models:
  - name: reelection_surfaces
    description: >
      One row per method, outcome, panel and occupied cell of a 20 by 20 grid: the LOESS surfaces of
      Waugh et al.'s figure 4.
    columns:
      - {name: method, description: '{{ doc("method") }}'}
      - {name: outcome, description: '{{ doc("reelection_outcome") }}'}
      - {name: panel, description: '{{ doc("reelection_panel") }}'}
      - name: divisiveness
        description: Rescaled divisiveness at the centre of the cell.
      - name: solidarity
        description: Solidarity at the centre of the cell; null in panel A.
      - name: max_modularity
        description: Modularity at the centre of the cell; null outside panel A.
      - name: smoothed
        description: 'The LOESS value: a rate of success, 0-1, or in panel B a modularity.'
      - name: observations
        description: Member-Congresses in the cell.
