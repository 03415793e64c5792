models:
  - name: int_methods
    description: >
      One row per way of computing the networks.
    columns:
      - name: self_agreement
        description: The diagonal of the agreement matrix when finding communities and modularity.
      - name: last_congress
        description: The last Congress that the method covers; null for all.
