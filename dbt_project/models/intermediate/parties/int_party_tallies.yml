models:
  - name: int_party_tallies
    description: One row per roll call and party label with a vote that counts.
    config:
      meta: {depth: core}
    columns:
      - name: is_yea
        description: The side that most of the party took. Null in a tie.
