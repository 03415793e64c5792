models:
  - name: int_rollcall_topics
    description: One row per roll call, scheme and topic.
    config:
      meta: {depth: core}
