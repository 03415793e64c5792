models:
  - name: int_counted_votes
    description: >
      One row per method and yea or nay that counts under it.
    config:
      materialized: rollcall_view
    columns:
      - name: method
        description: '{{ doc("method") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: rollnumber
        description: '{{ doc("rollnumber") }}'
      - name: icpsr
        description: '{{ doc("icpsr") }}'
      - name: is_yea
        description: '{{ doc("is_yea") }}'
