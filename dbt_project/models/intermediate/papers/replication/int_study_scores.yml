models:
  - name: int_study_scores
    description: One row per method and member of a network.
