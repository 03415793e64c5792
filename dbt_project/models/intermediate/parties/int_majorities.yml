models:
  - name: int_majorities
    description: 'One row per chamber that is loaded or whose majority is known: its majority and minority.'

unit_tests:
  - name: past_the_known_majorities_seats_decide_and_then_the_tie_breaker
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
      - input: ref('int_caucuses')
        format: csv
        rows: |
          congress,chamber,caucus_party_code
          121,Senate,100
          121,Senate,100
          121,Senate,100
          121,Senate,200
          121,Senate,200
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
