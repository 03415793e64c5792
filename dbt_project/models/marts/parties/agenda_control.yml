models:
  - name: agenda_control
    description: >
      One row per chamber and party label, with how it fared on passing bills and joint
      resolutions. It needs the roll calls' descriptions. Where control is known to have changed hands
      in mid-term, only the votes since then count.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - name: is_majority
        data_type: boolean
        description: True for the party that ran the chamber.
      - name: passage_votes
        data_type: integer
        description: >
          Roll calls on passing a bill or joint resolution, other than suspensions of the rules,
          in which the party voted.
      - name: wins
        data_type: integer
        description: Those in which most of the party was on the side that prevailed.
      - name: win_rate
        data_type: double
        description: Wins as a share of passage votes, 0-1.
      - name: rolls
        data_type: integer
        description: Those in which most of the party voted nay and the bill passed.
      - name: roll_rate
        data_type: double
        description: >
          Rolls as a share of passage votes, 0-1: Cox and McCubbins's measure.
      - name: suspension_rolls
        data_type: integer
        description: Rolls under suspension of the rules, which are not in the rates.
      - name: rolled_bills
        data_type: varchar
        description: >
          For the majority party, the bills that passed over most of its members, by any
          procedure.
