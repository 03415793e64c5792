models:
  - name: int_house_terms
    description: >
      One row per House and person who sat in it, without delegates.
    columns:
      - name: icpsr
        description: The last Voteview id that the person held in this House.
      - name: party
        description: '`Democrat`, `Republican` or `Other`, at the end of the term.'
      - name: first_party
        description: The same at the start of the term.
      - name: turn
        description: 1 for the first holder of the seat in this House, 2 for the next.
      - name: is_elected
        description: Whether the person took the seat at the general election.
      - name: election_year
        description: Year of the election that chooses the next House.
      - name: next_district
        description: The district that the next general election gave the person, if any.
