models:
  - name: switch_forecasts
    description: >
      One row per model, Congress and chamber: the chance of a new majority in the next Congress,
      from a logit fitted only on earlier ones.
    data_tests:
      - primary_key:
          arguments:
            columns: [model, congress, chamber]
    columns:
      - {name: model, data_type: varchar, description: '{{ doc("forecast_model") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: training_congresses, data_type: integer, description: '{{ doc("training_congresses") }}'}
      - {name: switch_probability, data_type: double, description: '{{ doc("switch_probability") }}'}
      - {name: base_rate, data_type: double, description: '{{ doc("base_rate") }}'}
      - name: is_next_switch
        data_type: boolean
        description: >
          Whether another party holds the majority in the next Congress. Null while that is unknown.
