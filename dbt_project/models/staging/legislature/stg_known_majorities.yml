models:
  - name: stg_known_majorities
    description: One row per chamber, loaded or not, of whose control something is known besides its seats.
    config:
      meta: {depth: standard}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: party_code
        description: The party that organised the chamber; null when the seats must decide.
      - {name: note, description: '{{ doc("note") }}'}
      - name: tie_party_code
        description: The party that prevails when the seats are tied.
