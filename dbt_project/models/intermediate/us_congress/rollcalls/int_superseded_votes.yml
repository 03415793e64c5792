models:
  - name: int_superseded_votes
    description: One row per final vote, with whether later roll calls show that the bill was changed after it.
    config:
      meta: {depth: core}
