models:
  - name: int_member_scores
    description: One row per member of a network.
