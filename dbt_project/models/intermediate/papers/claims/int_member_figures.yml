models:
  - name: int_member_figures
    description: >
      One row per scope, chamber and figure of Waugh et al.'s tables 7 to 9 and figure 4.
