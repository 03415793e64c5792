models:
  - name: int_agenda_subsets
    description: >
      One row per chamber and part of its agenda, with its contested roll calls: a vote type, a
      topic, its legislation, or all of it at the standard mix.
    config:
      meta: {congress_only: false}
