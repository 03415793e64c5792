models:
  - name: stg_topics
    description: One row per roll call, scheme and topic, as loaded.
