models:
  - name: replication_heuristics
    description: >
      One row per Congress, chamber and community-detection heuristic, under the conventions that give
      Waugh et al.'s printed numbers, for Congresses 1-109. Their tables 3 and 4 are queries on it.
    config:
      alias: heuristics
      materialized: rollcall_view
      meta: {depth: full}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: heuristic_number, description: '{{ doc("heuristic_number") }}'}
      - {name: heuristic, description: '{{ doc("heuristic") }}'}
      - {name: is_in_paper, description: '{{ doc("heuristic_is_in_paper") }}'}
      - {name: unrefined_modularity, description: '{{ doc("unrefined_modularity") }}'}
      - {name: modularity, description: '{{ doc("heuristic_modularity") }}'}
      - {name: community_count, description: '{{ doc("heuristic_community_count") }}'}
      - {name: shortfall, description: '{{ doc("heuristic_shortfall") }}'}
      - {name: is_best_of_nine, description: '{{ doc("is_best_of_nine") }}'}
      - {name: is_first_best, description: '{{ doc("is_first_best") }}'}
