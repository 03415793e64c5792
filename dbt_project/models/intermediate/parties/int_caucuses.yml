models:
  - name: int_caucuses
    description: One row per member.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - name: caucus_source
        description: >
          `label`, `curated`, or for an independent who is not curated, `votes` or
          `earlier_congress`.

unit_tests:
  - name: a_caucus_is_curated_else_inferred_from_votes_else_kept
    model: int_caucuses
    given:
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,party_code,known_caucus_code,is_caucus_known
          119,Senate,1,328,100,true
          120,Senate,1,328,100,false
          121,Senate,1,328,100,false
          120,Senate,2,328,,false
          120,Senate,3,370,,false
          120,Senate,4,100,,false
      - input: ref('int_party_support')
        format: csv
        rows: |
          congress,chamber,icpsr,party_code,unity_votes,votes_with_party
          119,Senate,1,200,30,30
          120,Senate,1,200,9,9
          121,Senate,1,200,30,20
          120,Senate,2,200,30,19
          120,Senate,3,200,30,30
          120,Senate,4,200,30,30
      - input: ref('stg_party_labels')
        rows: [{party_code: 328, is_independent: true}, {party_code: 370, is_independent: false}]
    expect:
      format: csv
      rows: |
        congress,icpsr,caucus_party_code,is_caucus_inferred
        119,1,100,false
        120,1,100,true
        121,1,200,true
        120,2,328,false
        120,3,370,false
        120,4,100,false
