models:
  - name: int_ballots
    description: >
      One row per member with a vote that counts, with their votes as bit sets in which the k-th bit
      stands for roll call k.
    config:
      materialized: per_chamber
    columns:
      - name: voted
        description: Roll calls on which the member voted yea or nay, or abstained where that counts midway.
      - name: yeas
        description: Roll calls on which the member voted yea.
      - name: contested
        description: The chamber's contested roll calls.
