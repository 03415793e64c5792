models:
  - name: int_named_left
    description: >
      One row for the party or the person whom the setting `left` names, or none if it is not set.
      A name that fits nobody, or more than one, fails the build.
    columns:
      - {name: party_name, description: "The party, or null if a person is named."}
      - {name: person_id, description: "The person, or null if a party is named."}
