models:
  - name: int_member_agreement
    description: >
      One row per member who shared a vote with another.
    config:
      materialized: per_chamber
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber, icpsr]
