models:
  - name: int_claim_verdicts
    description: One row per claim and scope, judged by the rule of its kind.
    columns:
      - name: obstacle
        description: Why there is no value.
