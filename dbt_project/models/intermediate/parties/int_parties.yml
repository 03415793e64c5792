models:
  - name: int_parties
    description: One row per chamber and party, with its seats by label and by caucus.
