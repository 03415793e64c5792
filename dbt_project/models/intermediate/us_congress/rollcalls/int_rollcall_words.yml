models:
  - name: int_rollcall_words
    description: >
      One row per roll call in the rollcalls files, with the words by which it can be found.
    config:
      meta: {congress_only: false, depth: core}
