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
      - {name: model, description: '{{ doc("forecast_model") }}'}
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: training_congresses, description: '{{ doc("training_congresses") }}'}
      - {name: switch_probability, description: '{{ doc("switch_probability") }}'}
      - {name: base_rate, description: '{{ doc("base_rate") }}'}
      - name: is_next_switch
        description: >
          Whether another party holds the majority in the next Congress. Null while that is unknown.
