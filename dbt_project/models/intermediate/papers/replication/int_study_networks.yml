models:
  - name: int_study_networks
    description: One row per method and chamber with a vote that counts.
