models:
  - name: eigenvalues
    description: >
      One row per term, chamber and eigenvalue of the network's modularity matrix.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rank]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rank, description: '{{ doc("rank") }}'}
      - {name: eigenvalue, description: '{{ doc("eigenvalue") }}'}
