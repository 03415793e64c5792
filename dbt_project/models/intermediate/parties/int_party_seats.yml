models:
  - name: int_party_seats
    description: One row per chamber and party label, without delegates.
