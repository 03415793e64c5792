models:
  - name: int_bipartisanship
    description: One row per person in int_sided_ballots.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
