models:
  - name: int_group_members
    description: >
      One row per level, chamber and regular voter, with their community or faction.
