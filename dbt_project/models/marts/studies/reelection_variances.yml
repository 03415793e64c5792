models:
  - name: reelection_variances
    description: >
      One row per method and re-election model that could be fitted: its random intercepts, as in
      panel B of Waugh et al.'s table 2.
    data_tests:
      - primary_key:
          arguments: {columns: [method, study, model]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: study, data_type: varchar, description: '{{ doc("reelection_study") }}'}
      - {name: model, data_type: varchar, description: '{{ doc("reelection_model") }}'}
      - {name: legislators, data_type: integer, description: '{{ doc("reelection_legislators") }}'}
      - {name: legislator_variance, data_type: double, description: '{{ doc("legislator_variance") }}'}
      - {name: congresses, data_type: integer, description: '{{ doc("reelection_congresses") }}'}
      - {name: congress_variance, data_type: double, description: '{{ doc("congress_variance") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("member_congresses") }}'}
