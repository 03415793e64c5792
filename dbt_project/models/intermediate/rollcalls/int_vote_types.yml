models:
  - name: int_vote_types
    description: >
      One row per roll call in the rollcalls files, with its type, and whether it was final for the
      bill that it names.
    config:
      meta: {depth: core}
