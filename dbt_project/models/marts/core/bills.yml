models:
  - name: bills
    description: >
      One row per bill or resolution, with its final vote in each chamber. A state has all its bills
      here, and any other legislature those that had a roll call. An Assembly counts as the House.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, bill_id]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: bill_id, data_type: varchar, description: '{{ doc("bill_id") }}'}
      - name: title
        data_type: varchar
        description: >
          The best-known title. A bill that was emptied and filled with another may keep its old
          one.
      - name: other_titles
        data_type: varchar
        description: Its other titles, with | between them.
      - name: rollcalls
        data_type: integer
        description: Roll calls on it in both chambers, amendments and motions included.
      - name: first_date
        data_type: date
        description: Date of its first roll call.
      - name: last_date
        data_type: date
        description: Date of its last roll call.
      - name: house_rollnumber
        data_type: integer
        description: The House's last roll call on passing it; null if there was none.
      - name: house_date
        data_type: date
        description: Date of that House roll call.
      - name: house_yeas
        data_type: smallint
        description: Yeas cast in that House roll call.
      - name: house_nays
        data_type: smallint
        description: Nays cast in that House roll call.
      - name: is_passed_in_house
        data_type: boolean
        description: True when the yeas prevailed in that House roll call.
      - name: senate_rollnumber
        data_type: integer
        description: The Senate's last roll call on passing it; null if there was none.
      - name: senate_date
        data_type: date
        description: Date of that Senate roll call.
      - name: senate_yeas
        data_type: smallint
        description: Yeas cast in that Senate roll call.
      - name: senate_nays
        data_type: smallint
        description: Nays cast in that Senate roll call.
      - name: is_passed_in_senate
        data_type: boolean
        description: True when the yeas prevailed in that Senate roll call.
      - name: is_superseded_in_house
        data_type: boolean
        description: True when the Senate changed the bill after that House roll call.
      - name: is_superseded_in_senate
        data_type: boolean
        description: True when the House changed the bill after that Senate roll call.
      - name: status
        description: >
          How far a state's bill has come, in LegiScan's words: `Introduced`, `Engrossed` (passed by
          one chamber), `Enrolled` (by both), `Passed`, `Vetoed` or `Failed`. Null elsewhere.
      - name: last_action
        description: The latest step in its history. Null outside the states.
      - name: last_action_date
        description: Day of that step.
      - name: house_override_rollnumber
        description: The House's last roll call on overriding a veto of the whole bill; null if there was none.
      - name: house_override_yeas
        description: Yeas cast on that override in the House.
      - name: house_override_nays
        description: Nays cast on that override in the House.
      - name: is_overridden_in_house
        description: True when the House voted to override, and false when it failed to.
      - name: senate_override_rollnumber
        description: The Senate's last roll call on overriding a veto of the whole bill; null if there was none.
      - name: senate_override_yeas
        description: Yeas cast on that override in the Senate.
      - name: senate_override_nays
        description: Nays cast on that override in the Senate.
      - name: is_overridden_in_senate
        description: True when the Senate voted to override, and false when it failed to.
      - name: summary
        description: Its long title, where the source has one that differs from `title`.
      - name: url
        description: Its page at LegiScan. Null outside the states.
      - name: official_url
        description: Its page at the legislature, which may since have moved. Null outside the states.
