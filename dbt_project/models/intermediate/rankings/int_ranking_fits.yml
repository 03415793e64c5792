models:
  - name: int_ranking_fits
    description: One row per person who voted regularly, with the scores of member_rankings.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: community, data_type: integer}
      - {name: divisiveness, data_type: double}
      - {name: unadjusted_divisiveness, data_type: double}
      - {name: solidarity, data_type: double}
      - {name: centrality, data_type: double}
      - {name: bipartisanship, data_type: double}
