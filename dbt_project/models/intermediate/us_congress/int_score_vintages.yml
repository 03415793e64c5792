models:
  - name: int_score_vintages
    description: 'One row per chamber with Voteview''s scores: which estimation they come from.'

unit_tests:
  - name: a_re_estimation_starts_a_vintage_and_is_no_movement
    model: int_score_vintages
    given:
      - input: ref('int_members')
        format: sql
        # In the 2nd a newcomer widens the gap. In the 3rd every score is stretched. The 6th corrects one.
        rows: &members |
          select congress, 'House' as chamber, generate_subscripts(scores, 1) as icpsr,
            unnest(scores)::double as nominate_dim1, 0::double as nominate_dim2, least(icpsr, 2) as party_code
          from (
            values (1, [-0.25, 0.25]), (2, [-0.25, 0.25, 0.75]), (3, [-0.5, 0.5, 1]), (6, [-0.5, 0.5, 0.875])
          ) as chambers (congress, scores)
      - {input: ref('int_voters'), format: sql, rows: *members}
      - input: ref('int_majorities')
        format: sql
        rows: |
          select congress, 'House' as chamber, 1 as majority_party_code, 2 as minority_party_code
          from range(7) as terms (congress)
    expect:
      format: csv
      rows: |
        congress,score_vintage,party_gap_change
        1,1,
        2,1,0.25
        3,2,0
        6,2,
