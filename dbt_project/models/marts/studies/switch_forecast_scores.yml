models:
  - name: switch_forecast_scores
    description: >
      One row per model, chamber and period, scoring the forecasts whose outcome is known against
      the base rate.
    data_tests:
      - primary_key:
          arguments:
            columns: [model, chamber, period]
    columns:
      - {name: model, data_type: varchar, description: '{{ doc("forecast_model") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: period
        data_type: varchar
        description: >
          `all`, or `after_paper` for forecasts from the 109th Congress on, whose outcomes Waugh et
          al. did not use.
      - name: forecasts
        data_type: integer
        description: Forecasts scored.
      - name: switches
        data_type: integer
        description: Those that a switch followed.
      - name: brier_score
        data_type: double
        description: Mean squared error of the forecasts; lower is better.
      - name: base_rate_brier_score
        data_type: double
        description: Mean squared error of the base rate, for the same Congresses.
      - name: brier_skill
        data_type: double
        description: Share of the base rate's error that the model removes. Negative when the model is worse.
      - name: brier_gain
        data_type: double
        description: The base rate's Brier score less the model's.
      - name: brier_gain_std_error
        data_type: double
        description: Standard error of the gain, treating Congresses as independent.

unit_tests:
  - name: forecasts_with_an_outcome_are_scored_against_the_base_rate
    model: switch_forecast_scores
    given:
      - input: ref('switch_forecasts')
        format: csv
        rows: |
          model,congress,chamber,switch_probability,base_rate,is_next_switch
          modularity,108,House,1,0.5,true
          modularity,109,House,0.5,0.5,false
          modularity,110,House,0.9,0.5,
    expect:
      format: csv
      rows: |
        period,forecasts,switches,brier_score,base_rate_brier_score,brier_skill,brier_gain
        all,2,1,0.125,0.25,0.5,0.125
        after_paper,1,0,0.25,0.25,0,0
