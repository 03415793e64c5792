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
      - name: legislators
        description: Number of people.
      - name: legislator_variance
        description: Variance of their intercepts, in log-odds.
      - name: congresses
        description: Number of Houses.
      - name: congress_variance
        description: Variance of their intercepts, in log-odds.
      - {name: observations, description: '{{ doc("member_congresses") }}'}
