seeds:
  - name: caucuses
    description: >
      One row per spell in which a member outside the two main parties is known to have caucused
      with one of them, or with neither. Model-labelled.
    config:
      column_types: {icpsr: integer, first_congress: smallint, last_congress: smallint, caucus_party_code: integer}
    columns:
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: first_congress, description: '{{ doc("first_congress") }}'}
      - {name: last_congress, description: '{{ doc("last_congress") }}'}
      - {name: caucus_party_code, description: '{{ doc("caucus_party_code") }}'}
