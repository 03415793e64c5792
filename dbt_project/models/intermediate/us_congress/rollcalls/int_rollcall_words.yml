models:
  - name: int_rollcall_words
    description: >
      One row per roll call in the rollcalls files, and one more for each further bill that it
      decided, with the words by which it can be found.
    config:
      materialized: per_chamber
      meta: {congress_only: false, depth: core}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
