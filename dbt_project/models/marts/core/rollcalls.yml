models:
  - name: rollcalls
    description: >
      One row per roll call. Dates and descriptions need a rollcalls file, and tallies a votes file.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: date, description: '{{ doc("date") }}'}
      - {name: session, description: '{{ doc("session") }}'}
      - {name: clerk_rollnumber, description: '{{ doc("clerk_rollnumber") }}'}
      - {name: bill_number, description: '{{ doc("bill_number") }}'}
      - {name: question, description: '{{ doc("question") }}'}
      - {name: description, description: '{{ doc("description") }}'}
      - {name: result, description: '{{ doc("result") }}'}
      - {name: yeas, description: '{{ doc("yeas") }}'}
      - {name: nays, description: '{{ doc("nays") }}'}
      - {name: recorded_yeas, description: '{{ doc("recorded_yeas") }}'}
      - {name: recorded_nays, description: '{{ doc("recorded_nays") }}'}
      - {name: is_contested, description: '{{ doc("is_contested") }}'}
      - name: vote_type
        description: >
          From the question put: `passage`, `amendment`, `procedure`, `cloture`, `nomination`,
          `treaty`, `veto_override`, `impeachment`, `speaker_election` or `other`. Null when the
          question is unknown.
      - name: described_vote_type
        description: >
          The same types, read from the opening words of the description. A guess, for old roll
          calls that have no question.
      - name: is_nomination
        description: >
          True for a nomination, and for cloture or any other motion on one. Null when that is
          unknown.
      - {name: is_party_unity, description: '{{ doc("is_party_unity") }}'}
      - name: is_conservative_coalition
        description: >
          True when majorities of Republicans and of Southern Democrats opposed a majority of the
          other Democrats. Null when one of the three groups cast no vote.
