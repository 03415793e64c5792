models:
  - name: chambers
    description: >
      One row per term and chamber whose members are loaded: who ran it, and how far its votes
      go.
    config:
      tags: [us_columns]
      meta:
        skips:
          - analysis: majority and bipartisanship
            where: majority_party is null
            reason: No party holds over half the seats, and no government is named.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: start_year, data_type: smallint, description: '{{ doc("start_year") }}'}
      - name: majority_party_code
        data_type: integer
        description: Code of the party that ran the chamber for most of the term, or of a coalition's largest.
      - name: majority_party
        data_type: varchar
        description: The party or coalition that ran the chamber for most of the term.
      - name: minority_party_code
        data_type: integer
        description: Code of the largest other party.
      - name: minority_party
        data_type: varchar
        description: The largest other party.
      - name: majority_seats
        data_type: double
        description: Seats of the majority's caucus, averaged over the roll calls.
      - name: minority_seats
        data_type: double
        description: Seats of the minority's caucus, averaged over the roll calls.
      - name: majority_seat_share
        data_type: double
        description: The majority caucus's share of the occupied seats, 0-1. It can be under half.
      - name: minority_seat_share
        data_type: double
        description: The minority caucus's share of the occupied seats, 0-1.
      - name: is_majority_inferred
        data_type: boolean
        description: >
          True when the majority is inferred from seats, as in another legislature, or in a Congress
          that is simulated or past the curated history.
      - name: majority_note
        data_type: varchar
        description: How a tie, a coalition or a change of control was settled.
      - name: is_majority_switch
        data_type: boolean
        description: >
          True when another party ran the chamber in the previous Congress, or elsewhere in the last
          loaded term that had a majority. A new label is not a switch. Null when the previous majority is unknown.
      - name: president
        data_type: varchar
        description: The president for most of the Congress.
      - name: president_party_code
        data_type: integer
        description: Code of that president's party.
      - name: president_party
        data_type: varchar
        description: That president's party.
      - name: is_opposed_to_president
        data_type: boolean
        description: True when this chamber's majority was not the president's party.
      - name: is_divided_government
        data_type: boolean
        description: True when the majority of either chamber was not the president's party.
      - name: is_midterm
        data_type: boolean
        description: >
          True for a Congress elected at a midterm, which sits in the second half of a presidential
          term.
      - name: rollcalls
        data_type: integer
        description: Roll calls with a loaded yea or nay.
      - name: party_unity_rollcalls
        data_type: integer
        description: Roll calls on which majorities of the two main parties were opposed.
      - name: party_unity_share
        data_type: double
        description: Party-unity roll calls as a share of all, 0-1.
      - name: conservative_coalition_rollcalls
        data_type: integer
        description: Roll calls on which Republicans and Southern Democrats opposed the other Democrats.
      - {name: votes_through, data_type: date, description: '{{ doc("votes_through") }}'}
      - {name: is_in_session, data_type: boolean, description: '{{ doc("is_in_session") }}'}
      - {name: is_incomplete, data_type: boolean, description: '{{ doc("is_incomplete") }}'}
      - {name: is_partial, data_type: boolean, description: '{{ doc("is_partial") }}'}
      - {name: is_comparable, data_type: boolean, description: '{{ doc("is_comparable") }}'}
      - {name: score_vintage, data_type: integer, description: '{{ doc("score_vintage") }}'}
      - name: party_gap_change
        data_type: double
        description: >
          Change since the term before in the gap between the two main parties' mean
          nominate_dim1, less what a new score_vintage alone did to it.
