models:
  - name: int_wnominate
    description: >
      One row per chamber with a vote that counts: its W-NOMINATE fit, which may be mirrored on
      either dimension.
    config:
      materialized: per_chamber
      meta: {depth: full, analysis: polarization.wnominate_distance}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: rollcalls, data_type: integer, description: '{{ doc("scaled_rollcalls") }}'}
      - {name: beta, data_type: double, description: '{{ doc("scaling_beta") }}'}
      - {name: second_weight, data_type: double, description: '{{ doc("second_weight") }}'}
      - name: min_votes
        data_type: integer
        description: The contested votes that a member needs to be scaled.
      - name: members
        data_type: >
          struct(icpsr integer, dim1 double, dim2 double, votes integer, minority_votes integer,
          errors integer, one_dimension_errors integer, log_likelihood double)[]
        description: >
          The scaled members. minority_votes are the errors of predicting that everyone votes with
          the majority.
      - name: skip_reason
        data_type: varchar
        description: Why the chamber could not be scaled.
