models:
  - name: centrality_and_ideology
    description: >
      One row per Congress, chamber and scale, with Pearson correlations of Bonacich centrality with
      ideal points among the members who voted regularly. A correlation needs five members.
    config:
      meta:
        skips:
          - where: scale = 'dw_nominate' and distance_correlation is null
            reason: There are not five regular voters who differ in centrality and in DW-NOMINATE.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, scale]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: scale
        data_type: varchar
        description: >
          Source of the ideal points: `dw_nominate`, `nokken_poole` or, at depth `full`,
          `wnominate`.
      - name: members
        data_type: integer
        description: Members with a score on the scale and a participation of at least `min_participation`.
      - name: dim1_correlation
        data_type: double
        description: Correlation with the first dimension.
      - name: dim2_correlation
        data_type: double
        description: Correlation with the second dimension.
      - name: majority_correlation
        data_type: double
        description: Correlation with carrying the majority party's label.
      - name: distance_correlation
        data_type: double
        description: Correlation with the distance from `median_dim1` on the first dimension.
      - name: majority_distance_correlation
        data_type: double
        description: Correlation with that distance within the majority party.
      - name: minority_distance_correlation
        data_type: double
        description: Correlation with that distance within the main minority party.
      - name: median_dim1
        data_type: double
        description: The members' median on the first dimension.
      - name: most_central_dim1
        data_type: double
        description: The most central member's first dimension.
