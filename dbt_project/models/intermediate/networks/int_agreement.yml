models:
  - name: int_agreement
    description: One row per pair of members, icpsr_a < icpsr_b, with a shared vote.
    config:
      materialized: per_chamber
      meta:
        digests: select congress, chamber, input_hash from meta.input_hashes where model = 'int_agreement'

unit_tests:
  - name: pairs_count_only_the_roll_calls_that_both_voted_on
    model: int_agreement
    given:
      - input: ref('int_ballots')
        format: sql
        rows: |
          select
            1 as congress, 'House' as chamber, icpsr,
            voted::bit::blob as voted, yeas::bit::blob as yeas, '11000000'::bit::blob as contested
          from (values
            (1, '11110000', '10110000'), (2, '11100000', '11100000'),
            (3, '00011000', '00001000'), (4, '00000100', '00000100')
          ) as ballots (icpsr, voted, yeas)
    expect:
      format: csv
      rows: |
        icpsr_a,icpsr_b,shared_votes,agreed_votes,contested_shared_votes,contested_agreed_votes
        1,2,3,2,2,1
        1,3,1,0,0,0
