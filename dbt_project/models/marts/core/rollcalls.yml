models:
  - name: rollcalls
    description: >
      One row per roll call on a chamber's floor. Dates and descriptions need a rollcalls file, and
      tallies a votes file.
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
      - name: has_votes
        description: >
          False when the members' votes are not loaded, so that `votes` and `party_defections`
          have no rows for it.
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - name: bill_title
        description: The bill's best-known title, from either chamber.
      - {name: is_final_vote, description: '{{ doc("is_final_vote") }}'}
      - {name: is_suspension, description: '{{ doc("is_suspension") }}'}
      - name: is_passed
        description: >
          True when the yeas prevailed. Null in an election of a Speaker, or when the files cannot
          tell.
      - name: majority_required
        description: >
          The share that had to vote yea: `1/2`, `3/5`, `2/3` or `3/4`. Null when it cannot be known.
      - name: yeas_needed
        description: The fewest yeas that would have prevailed, among as many votes.
      - name: margin
        description: >
          Yeas cast beyond `yeas_needed`, the vice president's included: 0 for 60-40 on cloture,
          and negative when the yeas lost.
      - name: vice_president_position
        description: >
          The vice president's vote, `yea` or `nay`, on a tie in the Senate. It is in no tally.
      - name: is_majority_rolled
        description: >
          On passage of a bill or joint resolution, true when it passed although most of the
          party that ran the chamber on that day voted nay.
      - name: official_question
        description: The whole question, as the official record has it. Null unless that is loaded.
      - name: amendment_purpose
        description: What the amendment would do, from the official record.
      - name: source_url
        description: >
          The roll call's record: at LegiScan for a state, and at the Clerk of the House or the
          Senate from the 101st Congress on.
      - {name: rollcall_id, description: '{{ doc("rollcall_id") }}'}
      - name: abstentions
        description: The members who abstained, however that is counted. Null in Congress.
      - {name: is_superseded, description: '{{ doc("is_superseded") }}'}
      - name: missing_votes
        description: >
          Yeas and nays that the source's tally has and its list of members lacks. Null for Congress,
          and where the source gives no tally.
      - name: outcome_source
        description: >
          What `is_passed` rests on: the source's `result`, the vote's `description`, the bill's
          `history`, or the `tally` alone.
