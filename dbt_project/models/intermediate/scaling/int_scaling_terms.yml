models:
  - name: int_scaling_terms
    description: One row per term, with how much time people have had in which to move.
    columns:
      - {name: term, description: 'A count of regular terms, in which those that are not loaded count too.'}

unit_tests:
  - name: sessions_that_are_not_loaded_count_and_special_ones_do_not
    model: int_scaling_terms
    given:
      - input: ref('stg_terms')
        format: csv
        rows: |
          congress,term_index,is_special,start_date,end_date
          1,1,false,2011-01-10,2012-05-20
          2,2,true,2012-09-03,2012-09-05
          3,3,false,2013-01-14,2014-05-03
          4,4,false,2023-01-09,2023-04-28
          5,5,false,,
    expect:
      rows: [{term: 1}, {term: 1}, {term: 2}, {term: 7}, {term: 8}]

  - name: congresses_that_are_not_loaded_count_once
    model: int_scaling_terms
    given:
      - input: ref('stg_terms')
        format: csv
        rows: |
          congress,term_index,is_special,start_date,end_date
          100,100,false,1987-01-03,1989-01-03
          101,101,false,1989-01-03,1991-01-03
          117,117,false,2021-01-03,2023-01-03
    expect:
      rows: [{term: 1}, {term: 2}, {term: 18}]
