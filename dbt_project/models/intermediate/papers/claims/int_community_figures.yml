models:
  - name: int_community_figures
    description: One row per scope, chamber and figure of Waugh et al.'s table 5.
