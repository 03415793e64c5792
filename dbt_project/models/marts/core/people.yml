models:
  - name: people
    description: >
      One row per person who sat in a loaded term.
    data_tests:
      - primary_key:
          arguments: {columns: [person_id]}
    columns:
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: bioguide_id, description: '{{ doc("bioguide_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: gender, description: '{{ doc("gender") }}'}
      - {name: birthday, description: '{{ doc("birthday") }}'}
      - {name: born, description: '{{ doc("born") }}'}
      - {name: died, description: '{{ doc("died") }}'}
      - name: first_congress
        description: First loaded term in which they sat.
      - name: last_congress
        description: Last loaded term in which they sat.
