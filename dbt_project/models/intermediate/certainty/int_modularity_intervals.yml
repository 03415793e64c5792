models:
  - name: int_modularity_intervals
    description: >
      One row per chamber with a network, under the default method.
    config:
      materialized: rollcall_view
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: modularity_low
        description: '{{ doc("modularity_low") }}'
      - name: modularity_high
        description: '{{ doc("modularity_high") }}'
      - name: modularity_std_error
        description: '{{ doc("modularity_std_error") }}'
      - name: skip_reason
        description: Why the chamber was not resampled; null if it was.
