models:
  - name: int_sided_ballots
    description: >
      One row per id with a vote that counts, in a chamber that is loaded whole. Ids stay apart, so
      that a switcher's votes within a party do not count as reaching out to it.
    columns:
      - name: party_code
        description: The caucus, or null for someone who sat with no party.
      - name: is_majority
        description: True in the majority's caucus, false in the minority's, and null outside both.
      - name: tactical
        description: Roll calls with a tactical vote, as a bit set.
