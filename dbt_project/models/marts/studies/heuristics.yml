models:
  - name: heuristics
    description: >
      One row per Congress, chamber and community-detection heuristic: the nine of Waugh et al.'s
      section 7.2, Leiden, and the search that gives max_modularity.
    config:
      schema: main
      materialized: rollcall_view
      meta: {depth: full}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: heuristic_number, data_type: integer, description: '{{ doc("heuristic_number") }}'}
      - {name: heuristic, data_type: varchar, description: '{{ doc("heuristic") }}'}
      - {name: is_in_paper, data_type: boolean, description: '{{ doc("heuristic_is_in_paper") }}'}
      - {name: unrefined_modularity, data_type: double, description: '{{ doc("unrefined_modularity") }}'}
      - {name: modularity, data_type: double, description: '{{ doc("heuristic_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("heuristic_community_count") }}'}
      - {name: shortfall, data_type: double, description: '{{ doc("heuristic_shortfall") }}'}
      - {name: is_best_of_nine, data_type: boolean, description: '{{ doc("is_best_of_nine") }}'}
      - {name: is_first_best, data_type: boolean, description: '{{ doc("is_first_best") }}'}
