models:
  - name: int_legislation_modularity
    description: One row per Congress and chamber with a vote that counts.
    config:
      meta: {analysis: polarization.legislation_modularity}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: skip_reason
        description: Why the modularity or its interval is null.
