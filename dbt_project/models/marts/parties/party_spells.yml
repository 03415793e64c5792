models:
  - name: party_spells
    description: >
      One row per spell in one party, for the people who changed party in the loaded terms. A
      party's new label starts no spell. The change that opened a spell is measured in two windows,
      of as many party-unity votes before it as after it, in one chamber.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [person_id, spell]}
    columns:
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - name: spell
        data_type: integer
        description: Number of the spell in the person's loaded career, from 1.
      - name: party_code
        data_type: integer
        description: Code of the last label borne in the spell.
      - name: party_name
        data_type: varchar
        description: The last label borne in the spell.
      - {name: caucus_party, data_type: varchar, description: '{{ doc("caucus_party") }}'}
      - name: first_congress
        data_type: smallint
        description: Term in which the spell began.
      - name: last_congress
        data_type: smallint
        description: Term in which the spell ended.
      - name: first_vote_date
        data_type: date
        description: Date of the first roll call of the spell, where dates are loaded.
      - name: nokken_poole_dim1
        data_type: double
        description: >
          Mean of Voteview's Nokken-Poole first dimension over the spell, within the one chamber and
          score_vintage that covers most of the person's spells. Null for a spell outside it.
      - name: previous_party
        data_type: varchar
        description: Party of the spell before; null in the first.
      - name: old_party_support_before
        data_type: double
        description: >
          Share of the window before the change that was cast with the previous party, 0-1. Null
          with under 10 window_votes, or unless the party was one of the two main parties in both
          windows.
      - name: old_party_support_after
        data_type: double
        description: As old_party_support_before, for the window after the change.
      - name: new_party_support_before
        data_type: double
        description: >
          Share of the window before the change that was cast with this spell's party, 0-1. Null
          with under 10 window_votes, or unless the party was one of the two main parties in both
          windows.
      - name: new_party_support_after
        data_type: double
        description: As new_party_support_before, for the window after the change.
      - name: window_votes
        data_type: integer
        description: >
          The number of votes in each window, at most 200. It is 0 for someone who changed chamber
          with their party, and null in the first spell.
      - name: old_party_unity_before
        data_type: double
        description: >
          Share of the previous party's own votes that were cast with it, on the roll calls of the
          window before, 0-1.
      - name: old_party_unity_after
        data_type: double
        description: As old_party_unity_before, for the window after the change.
      - name: new_party_unity_before
        data_type: double
        description: >
          Share of the votes of this spell's party that were cast with it, on the roll calls of the
          window before, 0-1.
      - name: new_party_unity_after
        data_type: double
        description: As new_party_unity_before, for the window after the change.
      - name: first_chamber
        data_type: varchar
        description: Chamber in which the spell began.
      - name: first_rollnumber
        data_type: integer
        description: Number of the first roll call of the spell.
      - name: last_vote_date
        data_type: date
        description: Date of the last roll call of the spell, where dates are loaded.
      - name: date_source
        data_type: varchar
        description: >
          What dates the change: 'rollcall' for a new id within a term, 'votes' for a row of
          voting_shifts in which the person changed sides, or 'congress' when only the labels of
          whole terms differ. Null in the first spell.
