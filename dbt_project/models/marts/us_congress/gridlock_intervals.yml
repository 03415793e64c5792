models:
  - name: gridlock_intervals
    description: >
      One row per scaled chamber: the stretch of policies that no coalition can change, in that
      chamber and, as in Krehbiel's theory, in both together. Places are Voteview's nominate_dim1,
      among those seated at one time, averaged over the roll calls. It is fixed over a career, so
      these pivots need not be the people in the table pivots.
    config:
      meta:
        skips:
          - {where: width is null, reason: More than a tenth of the members have no DW-NOMINATE score.}
          - analysis: gridlock_intervals.bicameral_width
            where: width is not null and bicameral_width is null
            reason: The other chamber has no gridlock interval.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: president_side, data_type: varchar, description: '{{ doc("president_side") }}'}
      - {name: cloture_share, data_type: varchar, description: '{{ doc("cloture_share") }}'}
      - {name: median, data_type: double, description: The middle member's DW-NOMINATE score.}
      - name: veto_pivot
        data_type: double
        description: DW-NOMINATE score of the member who completes the two thirds that override the president.
      - name: filibuster_pivot
        data_type: double
        description: DW-NOMINATE score of the senator who completes cloture for the president's side.
      - name: left_end
        data_type: double
        description: >
          The interval runs from the veto pivot to the filibuster pivot, or to the median where
          there is no cloture rule. This is the lower of the two.
      - {name: right_end, data_type: double, description: The higher of the interval's two ends.}
      - {name: width, data_type: double, description: right_end - left_end.}
      - name: width_change
        data_type: double
        description: >
          Change since the Congress before. Null where score_vintage changes, and where the first
          cloture rule changes what the interval means.
      - {name: score_vintage, data_type: integer, description: '{{ doc("score_vintage") }}'}
      - {name: cloture_base, data_type: varchar, description: '{{ doc("cloture_base") }}'}
      - {name: scale, data_type: varchar, description: "The scale of every place in this table: always DW-NOMINATE."}
      - name: bicameral_left_end
        data_type: double
        description: >
          The lower of the two chambers' left ends. The bicameral columns are the same in both rows
          of a Congress, and null unless both chambers have an interval.
      - {name: bicameral_right_end, data_type: double, description: The higher of the two chambers' right ends.}
      - {name: bicameral_width, data_type: double, description: The width of the gridlock interval of both chambers together.}
