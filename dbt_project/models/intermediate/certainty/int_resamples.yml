models:
  - name: int_resamples
    description: 'One row per chamber with a network: what resampling its contested roll calls shows.'
    config:
      materialized: per_chamber
      meta: {analysis: polarization.modularity_low}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("modularity_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("modularity_high") }}'}
      - {name: modularity_std_error, data_type: double, description: '{{ doc("modularity_std_error") }}'}
      - name: skip_reason
        data_type: varchar
        description: Why the chamber was not resampled; null if it was.
      - name: members
        data_type: struct(icpsr integer, community_stability double)[]
        description: The members of the network.
