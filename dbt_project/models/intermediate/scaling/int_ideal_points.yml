models:
  - name: int_ideal_points
    description: One row per member with a vote that counts, with the columns of `ideal_points`.
    config:
      meta: {depth: full}

unit_tests:
  - name: the_left_goes_left_and_the_upper_pole_goes_up
    model: int_ideal_points
    given:
      - input: ref('stg_party_labels')
        rows: [{party_code: 1, is_left: true}, {party_code: 2, is_left: false}]
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,party_code,is_upper_pole
          1,House,1,1,true
          1,House,2,2,false
          2,House,1,1,true
          2,House,2,2,false
          3,House,1,1,true
          4,House,1,1,true
          4,House,2,2,false
          5,House,1,2,true
          5,House,2,2,false
      - input: ref('int_ballots')
        format: sql
        rows: select congress, 'House' as chamber, unnest([1, 2]) as icpsr from range(1, 6) as terms (congress)
      # The setting `left` reverses the 4th. The 5th has no left party, and follows the scores.
      - input: ref('int_linked_fit')
        format: sql
        rows: |
          select congress, 'House' as chamber, direction, [{icpsr: 1, score: 1.0}, {icpsr: 2, score: -1.0}] as members
          from (values (4, 'reversed'), (5, 'arbitrary')) as fits (congress, direction)
      - input: ref('int_wnominate')
        format: sql
        rows: |
          select congress, 'House' as chamber, null::varchar as skip_reason, 20 as min_votes, list(struct_pack(
            icpsr, dim1 := dim1::double, dim2 := dim2::double, votes := 1, minority_votes := 1, errors := 0, log_likelihood := 0
          )) as members
          from (
            values (1, 1, 0.5, 0.25), (1, 2, 0.25, -0.5), (2, 1, -0.5, 0.25), (2, 2, 0.25, 0.5), (3, 1, 0.5, -0.25),
              (4, 1, -0.5, 0.25), (4, 2, 0.25, -0.5), (5, 1, -0.5, 0.25), (5, 2, 0.25, -0.5)
          ) as points (congress, icpsr, dim1, dim2)
          group by congress
    expect:
      format: csv
      rows: |
        congress,icpsr,dim1,dim2
        1,1,-0.5,0.25
        1,2,-0.25,-0.5
        2,1,-0.5,-0.25
        2,2,0.25,-0.5
        3,1,0.5,-0.25
        4,1,0.5,0.25
        4,2,-0.25,-0.5
        5,1,0.5,0.25
        5,2,-0.25,-0.5
