seeds:
  - name: majority_takeovers
    description: >
      One row per chamber whose majority party took it over from the minority party in mid-term.
      The dates are those of the Senate Historical Office's "Party Division".
    config:
      column_types: {congress: smallint, date: date}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: date
        description: The first day on which the majority party ran the chamber.
