models:
  - name: int_claim_fits
    description: >
      One row per model of tables 1 and 2, fitted by the default method to the paper's own sample.
      The columns are those of int_reelection_fits.
    config:
      materialized: per_chamber
      meta: {keys: [method]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: study, data_type: varchar, description: '{{ doc("reelection_study") }}'}
      - {name: model, data_type: varchar, description: '{{ doc("reelection_model") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("member_congresses") }}'}
      - name: legislators
        data_type: integer
        description: Number of people.
      - name: legislator_variance
        data_type: double
        description: Variance of their intercepts, in log-odds.
      - name: congresses
        data_type: integer
        description: Number of Houses.
      - name: congress_variance
        data_type: double
        description: Variance of their intercepts, in log-odds.
      - name: terms
        data_type: struct(term varchar, estimate double, std_error double, p_value double)[]
        description: The fixed effects, in log-odds, with Wald tests.
      - {name: skip_reason, data_type: varchar, description: '{{ doc("reelection_skip_reason") }}'}
