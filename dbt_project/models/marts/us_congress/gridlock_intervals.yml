models:
  - name: gridlock_intervals
    description: >
      One row per scaled chamber: the stretch of policies that no coalition can change, in
      Krehbiel's sense. Places are Voteview's nominate_dim1, which compares across time and
      chambers, among those seated at one time, averaged over the roll calls.
    config:
      meta:
        skips:
          - {where: width is null, reason: More than a tenth of the members have no DW-NOMINATE score.}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: president_side, description: '{{ doc("president_side") }}'}
      - {name: cloture_share, description: '{{ doc("cloture_share") }}'}
      - {name: median, description: The middle member's place.}
      - name: veto_pivot
        description: Place of the member who completes the two thirds that override the president.
      - name: filibuster_pivot
        description: Place of the senator who completes cloture for the president's side.
      - name: left_end
        description: >
          The interval runs from the veto pivot to the filibuster pivot, or to the median where
          there is no cloture rule. This is the lower of the two.
      - {name: right_end, description: The higher of the interval's two ends.}
      - {name: width, description: right_end - left_end.}
      - name: width_change
        description: >
          Change since the Congress before. Null where score_vintage changes, and where the first
          cloture rule changes what the interval means.
      - {name: score_vintage, description: '{{ doc("score_vintage") }}'}
