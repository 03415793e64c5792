models:
  - name: int_bloc_steps
    description: >
      One row per level and pair of a person's successive Congresses as a regular voter in a
      chamber.
