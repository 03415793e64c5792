models:
  - name: int_majorities
    description: 'One row per chamber that is loaded or whose majority is known: its majority and minority.'

unit_tests:
  - name: past_the_known_majorities_seats_without_delegates_decide_and_then_the_tie_breaker
    model: int_majorities
    given:
      - input: ref('stg_known_majorities')
        rows:
          - {congress: 119, chamber: House, party_code: 100}
          - {congress: 120, chamber: Senate, tie_party_code: 200}
      - input: ref('int_parties')
        format: csv
        rows: |
          congress,chamber,party_code,is_main_party,members,caucus_seats
          119,House,100,true,214,214
          119,House,200,true,215,215
          120,House,100,true,219,218
          120,House,200,true,225,217
          120,Senate,100,true,48,50
          120,Senate,200,true,50,49.8
          121,Senate,100,true,1,
          121,Senate,200,true,2,
          121,House,100,true,1,
          121,House,200,true,2,
      - input: ref('int_caucuses')
        format: csv
        rows: |
          congress,chamber,icpsr,caucus_party_code
          121,Senate,1,100
          121,Senate,2,100
          121,Senate,3,100
          121,Senate,4,200
          121,Senate,5,200
          121,House,6,100
          121,House,7,100
          121,House,8,100
          121,House,9,200
          121,House,10,200
      - input: ref('int_members')
        format: sql
        rows: |
          select 121 as congress, if(icpsr > 5, 'House', 'Senate') as chamber, icpsr, icpsr in (7, 8) as is_delegate
          from range(1, 11) as ids (icpsr)
      - input: ref('stg_party_labels')
        rows: [{party_code: 100}, {party_code: 200}]
    expect:
      format: csv
      rows: |
        congress,chamber,majority_party_code,is_majority_inferred
        119,House,100,false
        120,House,100,true
        120,Senate,200,true
        121,Senate,100,true
        121,House,200,true
