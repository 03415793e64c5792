models:
  - name: int_switch_forecasts
    description: >
      One row per model, Congress and chamber that has a forecast or a reason for having none.
    config:
      materialized: per_chamber
      meta:
        keys: [chamber]
        skips:
          - analysis: studies.switch_forecasts
            where: skip_reason is not null
            reason: 'No forecast from {model}: {skip_reason}.'
    columns:
      - {name: model, data_type: varchar, description: '{{ doc("forecast_model") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: training_congresses, data_type: integer, description: '{{ doc("training_congresses") }}'}
      - {name: switch_probability, data_type: double, description: '{{ doc("switch_probability") }}'}
      - {name: base_rate, data_type: double, description: '{{ doc("base_rate") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("study_skip_reason") }}'}
