models:
  - name: int_governments
    description: 'One row per loaded chamber: how it stood to the president.'
    config:
      meta:
        skips:
          - analysis: presidential_support
            where: not has_positions
            reason: The votes file holds no position of the president's.
    columns:
      - name: has_positions
        description: Whether a president took a position on any of its roll calls; null without votes.
