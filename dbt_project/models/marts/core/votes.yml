models:
  - name: votes
    description: >
      One row per member and roll call. Presidents' positions are in `presidential_positions`.
    config:
      materialized: rollcall_view
      tags: [us_columns]
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: cast_code, description: '{{ doc("cast_code") }}'}
      - {name: position, description: '{{ doc("position") }}'}
      - {name: is_paired, description: '{{ doc("is_paired") }}'}
      - {name: prob, description: '{{ doc("prob") }}'}
      - name: is_tactical
        description: >
          True for a Senate majority leader's nay on a failing motion, cast so as to move to
          reconsider. Null at depth core.
      - name: printed_position
        description: >
          The position as it should be reported, such as `yea`, `announced nay`, or `for Pelosi`
          in an election of a Speaker.
