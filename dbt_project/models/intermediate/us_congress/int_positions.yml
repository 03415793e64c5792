models:
  - name: int_positions
    description: >
      One row per Congress, chamber, member whose votes count, and scale on which they have a score.
    columns:
      - name: dim1
        description: First dimension.
      - name: dim2
        description: Second dimension.
