models:
  - name: int_rollcalls
    description: >
      One row per roll call in the votes or rollcalls files, with the days between which it was
      held.
