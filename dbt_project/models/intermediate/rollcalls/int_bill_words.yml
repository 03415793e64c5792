models:
  - name: int_bill_words
    description: One row per bill outside Congress, with the words by which it can be found.
    config:
      meta: {depth: core}
