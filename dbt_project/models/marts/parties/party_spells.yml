models:
  - name: party_spells
    description: >
      One row per spell in one party, for the people who changed party in the loaded Congresses. A
      party's new label starts no spell.
    data_tests:
      - primary_key:
          arguments: {columns: [person_id, spell]}
    columns:
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - name: spell
        description: Number of the spell in the person's loaded career, from 1.
      - name: party_code
        description: Code of the last label borne in the spell.
      - name: party_name
        description: The last label borne in the spell.
      - {name: caucus_party, description: '{{ doc("caucus_party") }}'}
      - {name: first_congress, description: '{{ doc("first_congress") }}'}
      - {name: last_congress, description: '{{ doc("last_congress") }}'}
      - name: first_vote_date
        description: Date of the first roll call of the spell, where dates are loaded.
      - name: nokken_poole_dim1
        description: Mean of Voteview's Nokken-Poole first dimension over the spell.
      - name: previous_party
        description: Party of the spell before; null in the first.
      - name: old_party_support_before
        description: >
          Share of party-unity votes cast with the previous party, in the previous spell, 0-1. Null
          unless it was a main party.
      - name: old_party_support_after
        description: Share of party-unity votes cast with the previous party, in this spell, 0-1.
      - name: new_party_support_before
        description: >
          Share of party-unity votes cast with this spell's party, in the previous spell, 0-1. Null
          unless it was a main party.
      - name: new_party_support_after
        description: >
          Share of party-unity votes cast with this spell's party, in this spell, 0-1. Null in the
          first spell.
