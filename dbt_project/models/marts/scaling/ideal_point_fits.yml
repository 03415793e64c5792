models:
  - name: ideal_point_fits
    description: >
      One row per term and chamber with a vote that counts, with how well W-NOMINATE fits it.
    config:
      meta: {depth: full}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: scaled_members
        data_type: integer
        description: Members with an ideal point.
      - name: unscaled_members
        data_type: integer
        description: Members who voted but have no ideal point.
      - {name: scaled_rollcalls, data_type: integer, description: '{{ doc("scaled_rollcalls") }}'}
      - {name: scaled_votes, data_type: integer, description: '{{ doc("scaled_votes") }}'}
      - {name: classification_errors, data_type: integer, description: '{{ doc("classification_errors") }}'}
      - {name: correct_classification, data_type: double, description: '{{ doc("correct_classification") }}'}
      - {name: apre, data_type: double, description: '{{ doc("apre") }}'}
      - {name: gmp, data_type: double, description: '{{ doc("gmp") }}'}
      - name: one_dimension_classification
        data_type: double
        description: Correct classification before the second dimension was added, 0-1.
      - name: one_dimension_apre
        data_type: double
        description: APRE before the second dimension was added.
      - name: log_likelihood
        data_type: double
        description: Log-likelihood of the scaled votes.
      - {name: beta, data_type: double, description: '{{ doc("scaling_beta") }}'}
      - {name: second_weight, data_type: double, description: '{{ doc("second_weight") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("scaling_skip_reason") }}'}

unit_tests:
  - name: fit_statistics_pool_the_scaled_votes
    model: ideal_point_fits
    given:
      - input: ref('int_ballots')
        rows:
          - {congress: 1, chamber: House, icpsr: 1}
          - {congress: 1, chamber: House, icpsr: 2}
          - {congress: 1, chamber: House, icpsr: 3}
          - {congress: 2, chamber: House, icpsr: 1}
      - input: ref('int_wnominate')
        format: sql
        rows: |
          select 1 as congress, 'House' as chamber, 9 as rollcalls, 15 as beta, 0.5 as second_weight, list(scaled) as members
          from (values (1, 0.5, 60, 28, 1, 4, 0), (2, 0.5, 20, 12, 9, 16, 0))
            as scaled (icpsr, dim1, votes, minority_votes, errors, one_dimension_errors, log_likelihood)
          union all by name
          select 2 as congress, 'House' as chamber, 'chamber' as skip_reason
    expect:
      format: csv
      rows: |
        congress,scaled_members,unscaled_members,correct_classification,apre,one_dimension_apre,gmp,skip_reason
        1,2,1,0.875,0.75,0.5,1,
        2,0,1,,,,,chamber
