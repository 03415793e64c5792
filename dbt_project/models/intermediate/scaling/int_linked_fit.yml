models:
  - name: int_linked_fit
    description: >
      One row per chamber with a vote that counts, with its part of the one-dimensional fit of all
      chambers together.
    config:
      materialized: rollcall_table
      meta:
        skips:
          - {analysis: pivots, where: skip_reason is not null, reason: "{skip_reason}"}
          - {analysis: cutting_lines, where: skip_reason is not null, reason: "{skip_reason}"}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: scale_id, data_type: integer, description: '{{ doc("scale_id") }}'}
      - {name: direction, data_type: varchar, description: '{{ doc("scale_direction") }}'}
      - {name: origin, data_type: double, description: The common score at which the chamber's own score is 0.}
      - {name: unit, data_type: double, description: One unit of the chamber's own scale on the common one.}
      - {name: first_dimension_share, data_type: double, description: '{{ doc("first_dimension_share") }}'}
      - {name: second_dimension_share, data_type: double, description: '{{ doc("second_dimension_share") }}'}
      - name: members
        data_type: >
          struct(icpsr integer, score double, score_low double, score_high double,
          standard_error double, rank integer, rank_low integer, rank_high integer,
          off_axis_rate double, is_off_axis boolean, scaled_votes integer,
          classification_errors integer, common_score double, common_score_low double,
          common_score_high double, common_change double, common_change_low double,
          common_change_high double, first_axis double)[]
        description: >
          The members who were scaled, as in ideology_scores. first_axis is a rough place from this
          chamber's votes alone.
      - name: rollcalls
        data_type: >
          struct(rollnumber integer, intercept double, slope double, scaled_votes integer,
          minority_votes integer, classification_errors integer)[]
        description: The roll calls that were fitted, as in cutting_lines.
      - name: pivots
        data_type: struct(share varchar, icpsr integer, from_left double, from_right double)[]
        description: >
          Each member's chance of completing 1/2, 3/5 or 2/3 of those seated, counting from the
          left and from the right.
      - name: frame_draws
        data_type: struct(origin double, unit double)[]
        description: The origin and the unit in each draw from the posterior.
      - name: member_draws
        data_type: struct(icpsr integer, thousandths smallint[])[]
        description: Each member's distance from their score in each draw, in thousandths.
      - {name: unscaled_reason, data_type: varchar, description: Why a member of a scaled chamber may have no score.}
      - {name: skip_reason, data_type: varchar, description: Why the chamber could not be scaled.}
