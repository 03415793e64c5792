models:
  - name: int_vote_counts
    description: >
      One row per roll call, party label and half of the country with a vote that counts. Every
      tally is a sum of these, so that the votes are read once.
    config:
      materialized: per_chamber
