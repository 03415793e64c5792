models:
  - name: int_pivot_rules
    description: One row per scaled chamber, with what decides who its pivots are.
    config:
      meta:
        congress_only: The filibuster and veto pivots follow from the federal rules of the United States.
        skips:
          - analysis: pivots
            where: president_side is null
            reason: The president's party is unknown, so there is only a median.
          - analysis: pivots
            where: chamber = 'Senate' and cloture_share is null
            reason: The Senate had no cloture rule before 1917, so there is no filibuster pivot.
          - analysis: gridlock_intervals
            where: president_side is null
            reason: The president's party is unknown.
