models:
  - name: int_party_distances
    description: >
      One row per Congress and chamber, with how far apart its two main parties stand.
    config:
      meta:
        skips:
          - analysis: dw_nominate_distance
            where: dw_nominate_distance is null
            reason: There are not two main parties whose members have these scores.
          - analysis: nokken_poole_distance
            where: nokken_poole_distance is null
            reason: There are not two main parties whose members have these scores.
          - analysis: wnominate_distance
            where: wnominate_distance is null and list_contains(scales, 'wnominate')
            reason: There are not two main parties whose members have these scores.
          - analysis: studies.centrality_and_ideology
            where: not list_contains(scales, 'dw_nominate')
            reason: No member has a DW-NOMINATE score.
    columns:
      - name: scales
        description: The scales on which any member has a score.

unit_tests:
  - name: distances_run_between_the_means_of_the_two_main_parties
    model: int_party_distances
    given:
      - input: ref('int_vote_coverage')
        rows:
          - {congress: 1, chamber: House, has_members: true}
          - {congress: 2, chamber: House, has_members: true}
      - input: ref('int_majorities')
        rows:
          - {congress: 1, chamber: House, majority_party_code: 1, minority_party_code: 2}
          - {congress: 2, chamber: House, majority_party_code: 1}
      - input: ref('int_positions')
        format: csv
        rows: |
          congress,chamber,scale,party_code,dim1,dim2
          1,House,dw_nominate,1,-0.5,0.25
          1,House,dw_nominate,1,0,0.75
          1,House,dw_nominate,2,0.125,0
          1,House,dw_nominate,3,1,0
          1,House,wnominate,1,-0.5,0
          1,House,wnominate,2,0.5,0
          1,House,nokken_poole,1,0.5,0
          2,House,dw_nominate,1,0.5,0
          2,House,dw_nominate,2,0,0
    expect:
      format: csv
      rows: |
        congress,dw_nominate_distance,nokken_poole_distance,wnominate_distance,party_mean_gap
        1,0.625,,1,0.375
        2,,,,
