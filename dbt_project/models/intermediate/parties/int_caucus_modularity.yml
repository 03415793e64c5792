models:
  - name: int_caucus_modularity
    description: One row per Congress and chamber with a vote that counts.
    config:
      materialized: per_chamber
