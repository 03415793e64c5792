models:
  - name: int_reelection_sample
    description: >
      One row per method, outcome, House and person, with the columns of
      `studies.reelection_sample`.
