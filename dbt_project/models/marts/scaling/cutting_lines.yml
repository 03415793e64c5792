models:
  - name: cutting_lines
    description: >
      One row per roll call that this warehouse or Voteview scaled: where it divides the chamber.
      The first columns are on the scale of ideology_scores.score, and are null unless it was contested.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, data_type: integer, description: '{{ doc("rollnumber") }}'}
      - name: cutpoint
        data_type: double
        description: >
          The score at which yea and nay are equally likely. It lies beyond every member when the
          roll call did not divide left from right.
      - {name: yea_side, data_type: varchar, description: "The side that favors yea: left or right."}
      - {name: intercept, data_type: double, description: 'Log-odds of a yea at score 0, for a vote on the axis.'}
      - {name: slope, data_type: double, description: Rise in the log-odds of a yea for each unit of score.}
      - {name: scaled_votes, data_type: integer, description: '{{ doc("scaled_votes") }}'}
      - {name: classification_errors, data_type: integer, description: '{{ doc("classification_errors") }}'}
      - name: error_reduction
        data_type: double
        description: >
          1 - errors / votes cast with the minority. 1 is a clean split of left from right, and 0
          or less is no better than predicting the winning side.
      - {name: nominate_mid_1, data_type: double, description: '{{ doc("nominate_mid_1") }}'}
      - {name: nominate_mid_2, data_type: double, description: '{{ doc("nominate_mid_2") }}'}
      - {name: nominate_spread_1, data_type: double, description: '{{ doc("nominate_spread_1") }}'}
      - {name: nominate_spread_2, data_type: double, description: '{{ doc("nominate_spread_2") }}'}
