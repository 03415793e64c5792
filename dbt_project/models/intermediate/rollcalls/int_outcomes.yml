models:
  - name: int_outcomes
    description: >
      One row per roll call in the rollcalls files, except elections of a Speaker.
    config:
      meta: {depth: core}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}

unit_tests:
  - name: a_stated_result_comes_first_and_the_tally_decides_only_where_it_must
    model: int_outcomes
    given:
      - input: ref('stg_questions')
        format: csv
        rows: |
          rollnumber,recorded_yeas,recorded_nays,is_reported_passed,majority,needed,sure_yeas,is_tie_lost,tie_break
          1,60,40,true,3/5,60,80,,
          2,50,50,true,1/2,51,100,false,yea
          3,50,50,,1/2,51,100,false,
          4,50,50,,,,100,true,
          5,62,28,,2/3,64,67,,
          6,66,30,,,,67,,
          7,67,30,,,,67,,
          8,55,45,true,3/5,60,90,,
    expect:
      format: csv
      rows: |
        rollnumber,is_passed,majority_required,margin
        1,true,3/5,0
        2,true,1/2,0
        3,,1/2,-1
        4,false,,
        5,false,2/3,-2
        6,,,
        7,true,,
        8,true,,
