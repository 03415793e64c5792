models:
  - name: int_heuristic_figures
    description: One row per scope, chamber and figure of Waugh et al.'s tables 3 and 4.
