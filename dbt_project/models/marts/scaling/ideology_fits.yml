models:
  - name: ideology_fits
    description: >
      One row per chamber with a vote that counts: how well ideology_scores describes it, and how
      firmly it is tied to the common scale.
    config:
      meta:
        skips:
          - analysis: ideology_scores.common_score
            where: is_tied_to_previous is false
            reason: Too few members tie this chamber to its term before, so their scores do not compare.
          - analysis: ideology_scores.common_score
            where: is_tied_to_other_chamber is false
            reason: Too few members tie this chamber to the other, so their scores do not compare.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: scaled_members, data_type: integer, description: People who have a score.}
      - {name: scaled_rollcalls, data_type: integer, description: '{{ doc("scaled_rollcalls") }}'}
      - name: correct_classification
        data_type: double
        description: Share of the scaled votes that the one dimension puts on the right side, 0-1.
      - {name: apre, data_type: double, description: '{{ doc("apre") }}'}
      - {name: first_dimension_share, data_type: double, description: '{{ doc("first_dimension_share") }}'}
      - {name: second_dimension_share, data_type: double, description: '{{ doc("second_dimension_share") }}'}
      - {name: off_axis_members, data_type: integer, description: People whom no one place describes; see ideology_scores.is_off_axis.}
      - {name: scale_id, data_type: integer, description: '{{ doc("scale_id") }}'}
      - name: returning_members
        data_type: integer
        description: People who also have a score in this chamber's last scaled term, and so tie the two.
      - name: returning_correlation
        data_type: double
        description: >
          Correlation of those people's places in the two terms, each judged by its own votes
          alone.
      - name: is_realigned
        data_type: boolean
        description: >
          True where returning_correlation is under 0.5. The line of division itself has changed
          since the term before, and a move on the common scale says little.
      - name: is_tied_to_previous
        data_type: boolean
        description: Whether the chamber's last scaled term has the same scale_id. Null in its first.
      - name: other_chamber_members
        data_type: integer
        description: People who also have a score in another chamber, in any term, and so tie the two.
      - name: is_tied_to_other_chamber
        data_type: boolean
        description: Whether another chamber has the same scale_id in any term. Null if no other is scaled.
      - {name: common_mean, data_type: double, description: The chamber's mean on the common scale.}
      - {name: common_mean_error, data_type: double, description: 'Standard error of that mean, which grows as the ties get thinner.'}
      - name: common_spread
        data_type: double
        description: >
          The chamber's standard deviation on the common scale. A common_score is common_mean +
          common_spread * score, and so is a cutpoint on that scale.
      - {name: direction, data_type: varchar, description: '{{ doc("scale_direction") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("scaling_skip_reason") }}'}
