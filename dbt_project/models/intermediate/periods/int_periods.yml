models:
  - name: int_periods
    description: One row per chamber and calendar year or month in which it voted, with its contested roll calls.
