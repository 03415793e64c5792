models:
  - name: agenda_control
    description: >
      One row per chamber and party label, with how it fared on passing bills and joint
      resolutions. It needs the rollcalls file. Where control changed hands in mid-term, as in the
      107th Senate, only the votes since then count.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - name: is_majority
        description: True for the party that ran the chamber.
      - name: passage_votes
        description: >
          Roll calls on passing a bill or joint resolution, other than suspensions of the rules,
          in which the party voted.
      - name: wins
        description: Those in which most of the party was on the side that prevailed.
      - name: win_rate
        description: Wins as a share of passage votes, 0-1.
      - name: rolls
        description: Those in which most of the party voted nay and the bill passed.
      - name: roll_rate
        description: >
          Rolls as a share of passage votes, 0-1: Cox and McCubbins's measure.
      - name: suspension_rolls
        description: Rolls under suspension of the rules, which are not in the rates.
      - name: rolled_bills
        description: >
          For the majority party, the bills that passed over most of its members, by any
          procedure.
