models:
  - name: bills
    description: >
      One row per bill or resolution that had a roll call, with its final vote in each chamber.
    config:
      meta: {depth: core}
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
