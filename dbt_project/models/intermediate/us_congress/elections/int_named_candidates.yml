models:
  - name: int_named_candidates
    description: >
      One row per candidate and race in the MIT returns, with the member whom the name, seat and
      party identify.
    columns:
      - name: congress
        description: The House that the race filled.
      - name: candidate
        description: Name as the source writes it.
      - name: is_winner
        description: Whether the candidate led the last round.
      - name: person_id
        description: The member, of this House or the one before.
      - name: namesake_id
        description: A member of the same surname, district and party who may or may not be the candidate.
