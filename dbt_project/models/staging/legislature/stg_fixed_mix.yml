models:
  - name: stg_fixed_mix
    description: >
      One row per chamber and kind of roll call in the standard mix, where that is fixed, as it is
      for Congress.
