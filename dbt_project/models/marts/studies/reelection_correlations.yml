models:
  - name: reelection_correlations
    description: >
      One row per method and outcome: the Pearson correlations of Waugh et al.'s table 7.
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("reelection_outcome") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("member_congresses") }}'}
      - name: divisiveness_solidarity
        data_type: double
        description: Correlation of divisiveness with solidarity.
      - name: divisiveness_interaction
        data_type: double
        description: Correlation of divisiveness with the product of the two.
      - name: solidarity_interaction
        data_type: double
        description: Correlation of solidarity with the product of the two.
