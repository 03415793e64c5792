models:
  - name: modularity_by
    description: >
      One row per chamber with the modularity of its members grouped by state, region, south, party,
      caucus, gender or community. Example: from modularity_by(88, 'Senate', 'region')
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - congress
          - chamber
          - attribute
          - since := null
          - until := null
          - vote_type := null
          - rollnumbers := null
          - among := null
          - topic := null
