models:
  - name: int_party_outcomes
    description: >
      One row per party-only source and House member: how the member fared in the election that
      chose the next House.
