models:
  - name: chambers
    description: >
      One row per Congress and chamber whose members are loaded: who ran it, and how far its votes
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
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: start_year, description: '{{ doc("start_year") }}'}
      - name: majority_party_code
        description: Code of the party that ran the chamber for most of the term, or of a coalition's largest.
      - name: majority_party
        description: The party or coalition that ran the chamber for most of the term.
      - name: minority_party_code
        description: Code of the largest other party.
      - name: minority_party
        description: The largest other party.
      - name: majority_seats
        description: Seats of the majority's caucus, averaged over the roll calls.
      - name: minority_seats
        description: Seats of the minority's caucus, averaged over the roll calls.
      - name: majority_seat_share
        description: The majority caucus's share of the occupied seats, 0-1. It can be under half.
      - name: minority_seat_share
        description: The minority caucus's share of the occupied seats, 0-1.
      - name: is_majority_inferred
        description: >
          True when the majority is inferred from seats, because the Congress is simulated or past
          the curated history.
      - name: majority_note
        description: How a tie, a coalition or a change of control was settled.
      - name: is_majority_switch
        description: >
          True when another party ran the chamber in the previous Congress, or elsewhere in the last
          loaded term that had a majority. A new label is not a switch. Null when the previous majority is unknown.
      - name: president
        description: The president for most of the Congress.
      - name: president_party_code
        description: Code of that president's party.
      - name: president_party
        description: That president's party.
      - name: is_opposed_to_president
        description: True when this chamber's majority was not the president's party.
      - name: is_divided_government
        description: True when the majority of either chamber was not the president's party.
      - name: is_midterm
        description: >
          True for a Congress elected at a midterm, which sits in the second half of a presidential
          term.
      - name: rollcalls
        description: Roll calls with a loaded yea or nay.
      - name: party_unity_rollcalls
        description: Roll calls on which majorities of the two main parties were opposed.
      - name: party_unity_share
        description: Party-unity roll calls as a share of all, 0-1.
      - name: conservative_coalition_rollcalls
        description: Roll calls on which Republicans and Southern Democrats opposed the other Democrats.
      - {name: votes_through, description: '{{ doc("votes_through") }}'}
      - {name: is_in_session, description: '{{ doc("is_in_session") }}'}
      - {name: is_incomplete, description: '{{ doc("is_incomplete") }}'}
      - {name: is_partial, description: '{{ doc("is_partial") }}'}
      - {name: is_comparable, description: '{{ doc("is_comparable") }}'}
      - {name: score_vintage, description: '{{ doc("score_vintage") }}'}
      - name: party_gap_change
        description: >
          Change since the Congress before in the gap between the two main parties' mean
          nominate_dim1, less what a new score_vintage alone did to it.
