models:
  - name: int_centrality
    description: >
      One row per Congress, chamber and member with a vote that counts.
    config:
      materialized: per_chamber
      meta:
        skips:
          - analysis: centrality
            where: centrality is null
            reason: A member who never agreed with anyone has no centrality.
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: centrality, data_type: double, description: '{{ doc("centrality") }}'}
