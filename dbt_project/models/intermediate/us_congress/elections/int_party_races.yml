models:
  - name: int_party_races
    description: >
      One row per race of King or Jacobson whose House is loaded. These sources name parties, not
      people.
    columns:
      - name: congress
        description: The House that the race filled.
      - name: wins
        description: 'Races that the winning party won in this district: more than one only at large.'
      - name: is_matched
        description: Whether Voteview seats a member of the winning party in the district.
      - name: winner_id
        description: That member, where there is only one.
