models:
  - name: int_replication_ballots
    description: >
      One row per member with a vote that counts under the papers' conventions, as in int_ballots,
      with their party.
    config:
      materialized: per_chamber
