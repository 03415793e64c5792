models:
  - name: int_seniority
    description: One row per member.
    config:
      meta:
        congress_only: The files do not say which terms are missing from a career.
        skips:
          - analysis: seniority
            where: seniority is null
            reason: Some careers reach back to a Congress that is not loaded. Load HSall_members.csv.

unit_tests:
  - name: seniority_is_null_when_a_career_reaches_what_is_not_loaded
    model: int_seniority
    given:
      - {input: ref('int_vote_coverage'), rows: []}
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,person_id
          1,House,1,a
          2,House,1,a
          2,Senate,1,a
          5,House,1,a
          5,House,2,b
          6,House,2,b
          6,House,3,c
          6,House,4,c
          7,House,4,c
    expect:
      format: csv
      rows: |
        congress,chamber,icpsr,seniority,is_seniority_exact
        1,House,1,1,true
        2,House,1,2,true
        2,Senate,1,,false
        5,House,1,,false
        5,House,2,,false
        6,House,2,,false
        6,House,3,1,false
        6,House,4,1,false
        7,House,4,2,false

  - name: nobody_is_taken_for_a_newcomer_after_a_partial_chamber
    model: int_seniority
    given:
      - input: ref('int_vote_coverage')
        rows: [{congress: 1, chamber: House, is_partial: true}]
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,person_id
          1,House,1,A
          2,House,2,B
          3,House,3,C
    expect:
      rows: [{icpsr: 1, seniority: 1}, {icpsr: 2, seniority: null}, {icpsr: 3, seniority: 1}]
