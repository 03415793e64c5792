models:
  - name: stg_bill_changes
    description: >
      One row per record which says that a bill had been changed by its `date`, with the chamber
      that changed it. Where the record is a roll call, `chamber` and `rollnumber` say which.
