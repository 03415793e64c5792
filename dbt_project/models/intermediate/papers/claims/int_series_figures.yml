models:
  - name: int_series_figures
    description: >
      One row per scope, chamber and figure that the papers' texts and captions state about
      Congresses over time.
