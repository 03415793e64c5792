models:
  - name: int_southern_tallies
    description: One row per roll call and party with a Southern member whose vote on it counts.
