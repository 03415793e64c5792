models:
  - name: int_reelection_fits
    description: One row per method and re-election model.
    config:
      materialized: per_chamber
      meta: {keys: [method]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: study, data_type: varchar, description: '{{ doc("reelection_study") }}'}
      - {name: model, data_type: varchar, description: '{{ doc("reelection_model") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("member_congresses") }}'}
      - {name: legislators, data_type: integer, description: '{{ doc("reelection_legislators") }}'}
      - {name: legislator_variance, data_type: double, description: '{{ doc("legislator_variance") }}'}
      - {name: congresses, data_type: integer, description: '{{ doc("reelection_congresses") }}'}
      - {name: congress_variance, data_type: double, description: '{{ doc("congress_variance") }}'}
      - name: terms
        data_type: struct(term varchar, estimate double, std_error double, p_value double)[]
        description: The fixed effects, in log-odds, with Wald tests.
      - {name: skip_reason, data_type: varchar, description: '{{ doc("reelection_skip_reason") }}'}
