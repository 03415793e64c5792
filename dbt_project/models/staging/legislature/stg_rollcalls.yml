models:
  - name: stg_rollcalls
    description: >
      One row per roll call in a rollcalls file.
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: date, description: '{{ doc("date") }}'}
      - {name: session, description: '{{ doc("session") }}'}
      - {name: clerk_rollnumber, description: '{{ doc("clerk_rollnumber") }}'}
      - {name: recorded_yeas, description: '{{ doc("recorded_yeas") }}'}
      - {name: recorded_nays, description: '{{ doc("recorded_nays") }}'}
      - {name: bill_number, description: '{{ doc("bill_number") }}'}
      - {name: question, description: '{{ doc("question") }}'}
      - {name: result, description: '{{ doc("result") }}'}
      - name: is_stated_passed
        description: Outside Congress, whether the result says that the yeas prevailed.
      - {name: description, description: '{{ doc("description") }}'}
      - name: detail
        description: Voteview's long description, which is all that most older roll calls have.
      - {name: nominate_mid_1, description: '{{ doc("nominate_mid_1") }}'}
      - {name: nominate_mid_2, description: '{{ doc("nominate_mid_2") }}'}
      - {name: nominate_spread_1, description: '{{ doc("nominate_spread_1") }}'}
      - {name: nominate_spread_2, description: '{{ doc("nominate_spread_2") }}'}
