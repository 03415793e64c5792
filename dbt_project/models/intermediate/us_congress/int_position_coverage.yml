models:
  - name: int_position_coverage
    description: One row per chamber in which a president took a position, with how far the positions reach.
    config:
      meta:
        skips:
          - analysis: presidential_support
            where: is_cut_short
            reason: >
              The president's positions stop at roll call {last_rollnumber} of {last_held}, so support
              covers only the votes until then.
