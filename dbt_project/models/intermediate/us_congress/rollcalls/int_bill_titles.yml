models:
  - name: int_bill_titles
    description: >
      One row per bill and title that it has borne, best first. A title with a `first_date` does
      not apply before it.
    config:
      meta: {depth: core}
