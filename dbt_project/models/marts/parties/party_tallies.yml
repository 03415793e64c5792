models:
  - name: party_tallies
    description: One row per roll call and party label with a yea or nay.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, data_type: integer, description: '{{ doc("rollnumber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: yeas, data_type: integer, description: '{{ doc("yeas") }}'}
      - {name: nays, data_type: integer, description: '{{ doc("nays") }}'}
      - name: southern_yeas
        data_type: integer
        description: Yeas from the eleven Confederate states, Kentucky and Oklahoma.
      - name: southern_nays
        data_type: integer
        description: Nays from the eleven Confederate states, Kentucky and Oklahoma.
      - name: cohesion
        data_type: double
        description: >
          Rice index, |yeas - nays| / (yeas + nays), 0-1. Null for independents, and when only one
          member of the party voted.
