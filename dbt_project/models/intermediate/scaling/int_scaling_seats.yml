models:
  - name: int_scaling_seats
    description: >
      One row per Congress, chamber and member who held a seat, with only what int_ideology_fits
      reads, so that a new name or a new score from Voteview refits nothing.
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: is_left, description: Whether the member's party marks the left of the scale.}
      - {name: is_delegate, description: '{{ doc("is_delegate") }}'}
      - {name: first_rollnumber, description: The first roll call at which they held the seat.}
      - {name: last_rollnumber, description: The last roll call at which they held the seat.}
      - {name: is_partial, description: Whether only part of the chamber is loaded.}
