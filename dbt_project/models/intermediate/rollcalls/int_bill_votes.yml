models:
  - name: int_bill_votes
    description: >
      One row per roll call and bill that it decided, with whether it was the chamber's final vote
      on that bill, and whether the bill was changed after it.
    config:
      meta: {depth: core}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, bill_id]}
