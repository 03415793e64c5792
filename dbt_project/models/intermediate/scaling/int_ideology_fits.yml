models:
  - name: int_ideology_fits
    description: One row per chamber with a vote that counts, with its one-dimensional fit.
    config:
      materialized: per_chamber
      meta:
        skips:
          - {analysis: pivots, where: skip_reason is not null, reason: "{skip_reason}"}
          - {analysis: cutting_lines, where: skip_reason is not null, reason: "{skip_reason}"}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: members
        data_type: >
          struct(icpsr integer, score double, score_low double, score_high double,
          standard_error double, rank integer, rank_low integer, rank_high integer,
          off_axis_rate double, scaled_votes integer, classification_errors integer,
          skip_reason varchar)[]
        description: Each member with a vote that counts, as in ideology_scores.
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
      - {name: skip_reason, data_type: varchar, description: Why the chamber could not be scaled.}
