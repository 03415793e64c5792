models:
  - name: int_election_outcomes
    description: >
      One row per source and House member whose state it covers: how the member fared in the
      election that chose the next House.
    data_tests:
      - primary_key:
          arguments: {columns: [source, congress, person_id]}
