models:
  - name: int_legislation_ballots
    description: >
      One row per member of a chamber whose legislation is known, and is not all of its contested
      roll calls.
    config:
      materialized: rollcall_view
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: icpsr
        description: '{{ doc("icpsr") }}'
      - name: voted
        description: Roll calls with a yea or nay, as a bit set.
      - name: yeas
        description: Roll calls with a yea, as a bit set.
      - name: contested
        description: The contested roll calls on legislation, as a bit set.
