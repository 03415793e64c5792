models:
  - name: int_claim_checks
    description: >
      One row per claim and scope, with the computed value only if all its inputs are loaded.
    columns:
      - name: printed_std_error
        description: A coefficient's printed standard error.
      - name: obstacle
        description: Why there is no value.
