models:
  - name: int_printed_claims
    description: One row per claim, gathered from the printed seeds.
    columns:
      - name: note
        description: What to know when reading the verdict.
      - name: printed_std_error
        description: A coefficient's printed standard error.
      - name: obstacle
        description: Why no input lets it be checked, if so.
      - name: needs_full_depth
        description: It rests on the heuristics.
      - name: needs_returns
        description: It rests on election returns.
