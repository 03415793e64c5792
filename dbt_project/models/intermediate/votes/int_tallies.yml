models:
  - name: int_tallies
    description: One row per roll call with a vote that counts.

unit_tests:
  - name: a_minority_at_the_cutoff_is_contested
    model: int_tallies
    given:
      - input: ref('stg_settings')
        rows: [{lopsided_cutoff: 0.25}]
      - &three_roll_calls
        input: ref('int_counted_votes')
        format: sql
        rows: |
          select 1 as congress, 'House' as chamber, rollnumber, voter >= nays as is_yea
          from (values (1, 4, 1), (2, 5, 1), (3, 5, 0)) as rollcalls (rollnumber, voters, nays),
            range(voters) as cast_votes (voter)
    expect:
      rows:
        - {rollnumber: 1, yeas: 3, nays: 1, is_contested: true}
        - {rollnumber: 2, yeas: 4, nays: 1, is_contested: false}
        - {rollnumber: 3, yeas: 5, nays: 0, is_contested: false}

  - name: unanimity_is_never_contested
    model: int_tallies
    given:
      - input: ref('stg_settings')
        rows: [{lopsided_cutoff: 0}]
      - *three_roll_calls
    expect:
      rows:
        - {rollnumber: 1, is_contested: true}
        - {rollnumber: 2, is_contested: true}
        - {rollnumber: 3, is_contested: false}
