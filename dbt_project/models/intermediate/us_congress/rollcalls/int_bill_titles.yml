models:
  - name: int_bill_titles
    description: >
      One row per bill and title that it has borne, best first. A title with a `first_date` does
      not apply before it, nor one with a `dropped_date` from that day on, when the bill was refilled.
    config:
      meta: {depth: core}
