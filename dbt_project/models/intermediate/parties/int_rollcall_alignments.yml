models:
  - name: int_rollcall_alignments
    description: One row per roll call with a vote that counts.
    config:
      meta:
        skips:
          - analysis: party_unity
            where: is_party_unity is null
            reason: There are not two parties to oppose each other.
            elsewhere: No two parties are the chamber's sides, and no government is named.

unit_tests:
  - name: alignments_need_majorities_not_ties
    model: int_rollcall_alignments
    given:
      - input: ref('int_party_seats')
        format: csv
        rows: |
          congress,chamber,party_code,is_main_party
          89,House,100,true
          89,House,200,true
          89,House,370,false
          89,Senate,100,true
      - input: ref('int_party_tallies')
        format: csv
        rows: |
          congress,chamber,rollnumber,party_code,is_yea
          89,House,1,100,true
          89,House,1,200,false
          89,House,2,100,
          89,House,2,200,false
          89,House,3,100,true
          89,House,3,200,false
          89,House,4,100,true
          89,House,4,200,true
          89,House,4,370,false
          89,Senate,1,100,true
    expect:
      format: csv
      rows: |
        chamber,rollnumber,is_party_unity
        House,1,true
        House,2,false
        House,3,true
        House,4,false
        Senate,1,
