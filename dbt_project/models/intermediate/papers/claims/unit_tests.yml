unit_tests:
  - name: each_kind_of_figure_has_its_rule
    model: int_claim_verdicts
    given:
      - input: ref('int_claim_checks')
        format: csv
        rows: |
          claim_id,printed,printed_std_error,value,p_value
          count_exact,35,,35,
          count_within_5_percent,35,,36,
          count_beyond,35,,37,
          count_small,2,,3,
          count_zero,0,,0,
          decimal_rounds,-0.085,,-0.0845,
          decimal_trailing_zero,0.50,,0.52,
          decimal_last_digit,0.008,,0.0089,
          decimal_beyond,0.008,,0.0091,
          decimal_sign,0.152,,-0.152,
          percentage_rounds,46.5%,,46.48,
          percentage_one_point,88.33%,,89.3,
          percentage_beyond,88.33%,,89.4,
          coefficient_half_error,50.000,20,40,
          coefficient_one_error,50.000,20,39,
          coefficient_beyond,50.000,20,71,
          coefficient_zero_error,-0.004,0,-0.0043,
          significant,"> 0, p < 0.05",,1,0.049
          significant_nearly,"> 0, p < 0.05",,1,0.05
          significant_not,"> 0, p < 0.05",,1,0.1
          strong_nearly,"> 0, p < 0.001",,1,0.049
          strong_not,"> 0, p < 0.001",,1,0.05
          significant_wrong_sign,"< 0, p < 0.05",,1,0.001
          insignificant,p >= 0.1,,-1,0.1
          insignificant_nearly,p >= 0.1,,1,0.05
          insignificant_not,p >= 0.1,,1,0.049
          insignificant_wrong_sign,"> 0, p >= 0.05",,-1,0.5
          bound,< 0.2,,0.19,
          bound_reached,< 0.2,,0.2,
          fact,true,,1,
          fact_false,true,,0,
          no_value,0,,,
    expect:
      format: csv
      rows: |
        claim_id,verdict
        count_exact,matches
        count_within_5_percent,close
        count_beyond,differs
        count_small,differs
        count_zero,matches
        decimal_rounds,matches
        decimal_trailing_zero,close
        decimal_last_digit,close
        decimal_beyond,differs
        decimal_sign,differs
        percentage_rounds,matches
        percentage_one_point,close
        percentage_beyond,differs
        coefficient_half_error,matches
        coefficient_one_error,close
        coefficient_beyond,differs
        coefficient_zero_error,matches
        significant,matches
        significant_nearly,close
        significant_not,differs
        strong_nearly,close
        strong_not,differs
        significant_wrong_sign,differs
        insignificant,matches
        insignificant_nearly,close
        insignificant_not,differs
        insignificant_wrong_sign,differs
        bound,matches
        bound_reached,differs
        fact,matches
        fact_false,differs
        no_value,not checked

  - name: a_claim_with_a_missing_input_shows_no_number
    model: int_claim_checks
    given:
      - input: ref('int_printed_claims')
        format: csv
        rows: |
          claim_id,section,chamber,first_congress,last_congress,figure,printed,needs_full_depth,needs_returns
          loaded,,House,1,2,plain,1,false,false
          hole,,House,1,4,plain,1,false,false
          cut_short,,House,3,3,plain,1,false,false
          other_chamber,,Senate,1,2,plain,1,false,false
          deep,,House,1,2,plain,1,true,false
          returns,,House,1,2,plain,1,false,true
          skipped,,House,1,2,a.x.estimate,1,false,false
          few_houses,,House,1,2,b.congresses,2,false,false
          few_congresses,Table 1,House,1,2,c.observations,2,false,false
      - input: ref('int_coefficient_figures')
        format: csv
        rows: |
          scope,chamber,figure,value,skip_reason
          reproduced,House,plain,7,
          default_method,House,plain,8,
          reproduced,Senate,plain,7,
          reproduced,House,a.skipped,,no economy file
          reproduced,House,b.congresses,1,
          reproduced,House,c.observations,1,
      - input: ref('int_study_networks')
        format: csv
        rows: |
          method,congress,chamber,max_modularity
          replication,1,House,0.1
          replication,2,House,0.1
          replication,3,House,0.1
          replication,4,House,
      - input: ref('int_vote_coverage')
        format: csv
        rows: |
          congress,chamber,is_incomplete
          1,House,
          2,House,false
          3,House,true
          4,House,false
      - input: ref('int_claim_members')
        format: csv
        rows: |
          scope,congress
          reproduced,1
      - input: ref('stg_settings')
        rows: [{depth: standard, is_simulated: false}]
      - {input: ref('int_series_figures'), rows: []}
      - {input: ref('int_heuristic_figures'), rows: []}
      - {input: ref('int_community_figures'), rows: []}
      - {input: ref('int_switch_figures'), rows: []}
      - {input: ref('int_member_figures'), rows: []}
    expect:
      format: csv
      rows: |
        claim_id,value,obstacle
        loaded,7,
        loaded,8,
        loaded,,The loaded data give no such figure.
        hole,,Votes are missing or incomplete for 2 of Houses 1-4.
        hole,,Votes are missing or incomplete for 2 of Houses 1-4.
        hole,,Votes are missing or incomplete for 2 of Houses 1-4.
        cut_short,,Votes are missing or incomplete for House 3.
        cut_short,,Votes are missing or incomplete for House 3.
        cut_short,,Votes are missing or incomplete for House 3.
        other_chamber,,Votes are missing or incomplete for 2 of Senates 1-2.
        other_chamber,,Votes are missing or incomplete for 2 of Senates 1-2.
        other_chamber,,Votes are missing or incomplete for 2 of Senates 1-2.
        deep,,It needs `rollcall build --depth full`.
        deep,,It needs `rollcall build --depth full`.
        deep,,It needs `rollcall build --depth full`.
        returns,,Election returns cover 1 of its 2 Houses.
        returns,,Election returns cover 1 of its 2 Houses.
        returns,,Election returns cover 1 of its 2 Houses.
        skipped,,The model was skipped: no economy file.
        skipped,,The model was skipped: no economy file.
        skipped,,The model was skipped: no economy file.
        few_houses,,Inputs of the model cover 1 of its 2 Houses.
        few_houses,,Inputs of the model cover 1 of its 2 Houses.
        few_houses,,Inputs of the model cover 1 of its 2 Houses.
        few_congresses,,Inputs of the model cover 1 of its 2 Congresses.
        few_congresses,,Inputs of the model cover 1 of its 2 Congresses.
        few_congresses,,Inputs of the model cover 1 of its 2 Congresses.
