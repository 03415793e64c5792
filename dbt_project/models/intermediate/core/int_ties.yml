models:
  - name: int_ties
    description: >
      One row per method and pair of members who agreed on a contested roll call: the edges of Waugh
      et al.'s network.
    config:
      materialized: rollcall_view
    columns:
      - name: method
        description: '{{ doc("method") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: icpsr_a
        description: '{{ doc("icpsr_a") }}'
      - name: icpsr_b
        description: '{{ doc("icpsr_b") }}'
      - name: agreement
        description: Agreement on contested roll calls, 0-1.
