models:
  - name: int_members
    description: >
      One row per Congress, chamber and legislator id.
