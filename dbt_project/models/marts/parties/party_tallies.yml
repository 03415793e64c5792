models:
  - name: party_tallies
    description: One row per roll call and party label with a yea or nay.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: yeas, description: '{{ doc("yeas") }}'}
      - {name: nays, description: '{{ doc("nays") }}'}
      - name: southern_yeas
        description: Yeas from the eleven Confederate states, Kentucky and Oklahoma.
      - name: southern_nays
        description: Nays from the eleven Confederate states, Kentucky and Oklahoma.
      - name: cohesion
        description: >
          Rice index, |yeas - nays| / (yeas + nays), 0-1. Null for independents, and when only one
          member of the party voted.
