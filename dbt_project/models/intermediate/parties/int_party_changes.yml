models:
  - name: int_party_changes
    description: >
      One row per change of party: the spell that it opened, its first roll call, and the windows of
      party_spells on each side.
