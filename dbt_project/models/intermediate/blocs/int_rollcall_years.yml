models:
  - name: int_rollcall_years
    description: >
      One row per roll call that has a date and a counted vote.
    config:
      materialized: rollcall_view
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: rollnumber
        description: '{{ doc("rollnumber") }}'
      - name: is_contested
        description: '{{ doc("is_contested") }}'
      - name: date
        description: '{{ doc("date") }}'
      - name: year
        description: '{{ doc("bloc_year") }}'
