models:
  - name: int_member_records
    description: One row per member.
