models:
  - name: int_heuristics
    description: >
      One row per method, chamber with a network, and heuristic, compared with the published maximum.
    config:
      meta: {depth: full}
    data_tests:
      - primary_key:
          arguments:
            columns: [method, congress, chamber, heuristic_number]
      # Only a warning: maximising modularity is NP-hard, so valid data can fail it, and taking the
      # better value would make max_modularity depend on the depth.
      - holds:
          name: no_heuristic_beats_max_modularity
          arguments:
            condition: shortfall >= 0
          config:
            severity: warn

unit_tests:
  - name: the_nine_are_ranked_among_themselves_up_to_rounding_error
    model: int_heuristics
    given:
      - input: ref('int_heuristic_runs')
        format: csv
        rows: |
          method,congress,chamber,heuristic_number,modularity
          default,1,House,1,0.125
          default,1,House,2,0.25
          default,1,House,3,0.2500000000000009
          default,1,House,9,0.125
          default,1,House,10,0.75
          replication,1,House,1,0.5000000000000002
      - input: ref('int_study_networks')
        format: csv
        rows: |
          method,congress,chamber,max_modularity
          default,1,House,0.5
          default,1,Senate,
          replication,1,House,0.5
    expect:
      format: csv
      rows: |
        method,heuristic_number,shortfall,is_best_of_nine,is_first_best
        default,1,0.375,false,false
        default,2,0.25,true,true
        default,3,0.2499999999999991,true,false
        default,9,0.375,false,false
        default,10,-0.25,false,false
        default,11,0,false,false
        replication,1,0,true,true
        replication,11,0,false,false
