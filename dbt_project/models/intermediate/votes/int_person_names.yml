models:
  - name: int_person_names
    description: One row per person, with every spelling of their name ready to be searched.
    columns:
      - name: words
        description: The words of all spellings, lower case and unaccented, each between spaces.
