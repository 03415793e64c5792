models:
  - name: int_caucus_modularity
    description: One row per Congress and chamber with a vote that counts.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
