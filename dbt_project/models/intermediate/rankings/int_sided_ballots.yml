models:
  - name: int_sided_ballots
    description: >
      One row per id in one of the two main caucuses, of a person who voted regularly. Ids stay
      apart, so that a switcher's votes within a party do not count as reaching out to it.
    columns:
      - name: is_majority
        description: True in the majority party's caucus.
      - name: voted
        description: Roll calls with a yea or nay, as a bit set.
      - name: yeas
        description: Roll calls with a yea, as a bit set.
      - name: contested
        description: The chamber's contested roll calls, as a bit set.
