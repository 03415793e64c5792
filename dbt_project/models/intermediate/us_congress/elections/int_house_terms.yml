models:
  - name: int_house_terms
    description: >
      One row per House and person who sat in it, without delegates.
    columns:
      - name: first_party
        description: The same at the start of the term.
      - name: turn
        description: 1 for the first holder of the seat in this House, 2 for the next.
      - name: is_elected
        description: Whether the person took the seat at the general election.
      - name: next_district
        description: The district that the next general election gave the person, if any.
