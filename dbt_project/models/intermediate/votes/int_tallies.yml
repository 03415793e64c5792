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
        input: ref('int_vote_counts')
        rows:
          - {rollnumber: 1, yeas: 3, nays: 0, cast_votes: 3}
          - {rollnumber: 1, yeas: 0, nays: 1, cast_votes: 1}
          - {rollnumber: 2, yeas: 4, nays: 1, cast_votes: 5}
          - {rollnumber: 3, yeas: 5, nays: 0, cast_votes: 5}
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
