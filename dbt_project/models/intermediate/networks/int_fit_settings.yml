models:
  - name: int_fit_settings
    description: >
      One row, with only the settings that a fit reads, so that a change to any other refits
      nothing.
    config:
      materialized: rollcall_view
