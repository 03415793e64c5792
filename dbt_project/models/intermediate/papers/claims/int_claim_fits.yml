models:
  - name: int_claim_fits
    description: >
      One row per model of tables 1 and 2, fitted by the default method to the paper's own sample.
      The columns are those of int_reelection_fits.
    config:
      materialized: per_chamber
      meta: {keys: [method]}
    columns:
      - {name: method, data_type: varchar}
      - {name: study, data_type: varchar}
      - {name: model, data_type: varchar}
      - {name: chamber, data_type: varchar}
      - {name: observations, data_type: integer}
      - {name: legislators, data_type: integer}
      - {name: legislator_variance, data_type: double}
      - {name: congresses, data_type: integer}
      - {name: congress_variance, data_type: double}
      - name: terms
        data_type: struct(term varchar, estimate double, std_error double, p_value double)[]
      - {name: skip_reason, data_type: varchar}
