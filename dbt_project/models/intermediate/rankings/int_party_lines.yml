models:
  - name: int_party_lines
    description: >
      One row per Congress, chamber and party label, with the votes of the party's majority.
    config:
      meta: {depth: core}
    columns:
      - name: taken
        description: Roll calls on which the party was not tied, as a bit set.
      - name: yeas
        description: Roll calls on which most of it voted yea, as a bit set.
