models:
  - name: int_legislation_fits
    description: One row per chamber in int_legislation_ballots whose legislation gives a network.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: max_modularity
        data_type: double
        description: Greatest modularity found on legislation.
      - name: modularity_low
        data_type: double
        description: Lower limit of its 95% interval.
      - name: modularity_high
        data_type: double
        description: Upper limit of its 95% interval.
