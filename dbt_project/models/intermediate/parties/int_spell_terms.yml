models:
  - name: int_spell_terms
    description: One row per Congress, chamber and id of a person who changed party.
    columns:
      - name: term
        description: Number of the row in the person's career, from 1.
      - name: spell
        description: Number of the spell in one party, from 1.
