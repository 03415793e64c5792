models:
  - name: int_switch_figures
    description: One row per scope, chamber and figure of Waugh et al.'s table 6, from history.
