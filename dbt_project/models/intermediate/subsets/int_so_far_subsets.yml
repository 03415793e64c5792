models:
  - name: int_so_far_subsets
    description: >
      While a chamber's newest Congress is unfinished, one row per earlier Congress and weighting,
      with its roll calls up to the same day of its term. These move with each new vote, so they are
      kept apart from int_subsets, whose fits would all be recomputed with them.

unit_tests:
  - name: earlier_congresses_are_cut_at_the_same_day_of_their_terms
    description: >
      The 4th is 31 days in. The 1st is cut there, and keeps its undated roll call. The 2nd stops
      before that day, and the 3rd is loaded only in part.
    model: int_so_far_subsets
    given:
      - input: ref('int_vote_coverage')
        format: csv
        rows: |
          congress,chamber,has_votes,votes_through,is_partial,is_incomplete
          1,House,true,2002-12-01,false,false
          2,House,true,2003-01-10,false,true
          3,House,true,2006-12-01,true,true
          4,House,true,2007-02-03,false,true
      - input: ref('stg_terms')
        format: csv
        rows: |
          congress,start_date
          1,2001-01-03
          2,2003-01-03
          3,2005-01-03
          4,2007-01-03
      - input: ref('stg_rollcalls')
        format: csv
        rows: |
          congress,chamber,rollnumber,date
          1,House,1,
          1,House,2,2001-01-20
          1,House,3,2001-02-03
          1,House,4,2001-02-04
          2,House,1,2003-01-10
          3,House,1,2005-01-10
          4,House,1,2007-02-03
      - input: ref('int_tallies')
        format: csv
        rows: |
          congress,chamber,rollnumber,is_contested
          1,House,1,true
          1,House,2,false
          1,House,3,true
          1,House,4,true
          2,House,1,true
          3,House,1,true
          4,House,1,true
      - input: ref('int_agendas')
        format: csv
        rows: |
          congress,chamber,rollnumber,kind,share
          1,House,3,passage,0.17
          1,House,4,passage,0.17
    expect:
      format: csv
      rows: |
        congress,subset,last_date,contested_rollcalls
        1,all,2001-02-03,2
        1,standardized,2001-02-03,1
