models:
  - name: int_heuristic_runs
    description: >
      One row per method, chamber with a network, and heuristic: Waugh et al.'s nine, and Leiden.
    config:
      materialized: per_chamber
      meta: {depth: full, keys: [method, congress, chamber]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: heuristic_number, data_type: integer, description: '{{ doc("heuristic_number") }}'}
      - {name: heuristic, data_type: varchar, description: '{{ doc("heuristic") }}'}
      - {name: unrefined_modularity, data_type: double, description: '{{ doc("unrefined_modularity") }}'}
      - {name: modularity, data_type: double, description: '{{ doc("heuristic_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("heuristic_community_count") }}'}
