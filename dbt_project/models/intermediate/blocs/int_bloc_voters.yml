models:
  - name: int_bloc_voters
    description: >
      One row per chamber and person who cast at least `min_participation` of its contested votes,
      under the id that cast most.
