models:
  - name: reelection_variances
    description: >
      One row per method and re-election model that could be fitted: its random intercepts, as in
      panel B of Waugh et al.'s table 2.
    data_tests:
      - primary_key:
          arguments: {columns: [method, study, model]}
    columns:
      - {name: method, description: '{{ doc("method") }}'}
      - {name: study, description: '{{ doc("reelection_study") }}'}
      - {name: model, description: '{{ doc("reelection_model") }}'}
      - {name: legislators, description: '{{ doc("reelection_legislators") }}'}
      - {name: legislator_variance, description: '{{ doc("legislator_variance") }}'}
      - {name: congresses, description: '{{ doc("reelection_congresses") }}'}
      - {name: congress_variance, description: '{{ doc("congress_variance") }}'}
      - {name: observations, description: '{{ doc("member_congresses") }}'}
