models:
  - name: int_member_traits
    description: >
      One row per member, with what they may have in common with another.
    columns:
      - name: party
        description: Equal for members of one caucus.
      - name: region
        description: Census region of the state.
      - name: cohort
        description: The person's first Congress in this chamber, where the loaded members show it.
