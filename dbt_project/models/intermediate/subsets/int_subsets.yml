models:
  - name: int_subsets
    description: >
      One row per chamber and subset of its roll calls, with the contested ones: a calendar year or
      month, a vote type, a topic, its legislation, or all of them at the standard mix.
