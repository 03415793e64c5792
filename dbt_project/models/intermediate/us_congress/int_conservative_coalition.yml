models:
  - name: int_conservative_coalition
    description: One row per roll call with a vote that counts.

unit_tests:
  - name: the_coalition_needs_majorities_not_ties
    model: int_conservative_coalition
    given:
      - input: ref('int_party_tallies')
        format: csv
        rows: |
          congress,chamber,rollnumber,party_code,yeas,nays,southern_yeas,southern_nays
          89,House,1,100,6,3,0,3
          89,House,1,200,1,4,0,0
          89,House,2,100,4,4,0,3
          89,House,2,200,0,5,0,0
          89,House,3,100,7,1,1,1
          89,House,3,200,0,5,0,0
          89,House,4,100,6,0,0,0
          89,House,4,200,5,0,0,0
    expect:
      rows:
        - {rollnumber: 1, is_conservative_coalition: true}
        - {rollnumber: 2, is_conservative_coalition: true}
        - {rollnumber: 3, is_conservative_coalition: false}
        - {rollnumber: 4, is_conservative_coalition: null}
