models:
  - name: presidents
    description: One row per loaded Congress and president who held office during it.
    config:
      materialized: rollcall_view
    data_tests:
      - primary_key:
          arguments: {columns: [congress, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - name: icpsr
        description: Voteview's id for the president.
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: start_date, description: '{{ doc("start_date") }}'}
      - {name: end_date, description: '{{ doc("end_date") }}'}
      - name: positions
        description: Roll calls of this Congress on which he took a position.
      - name: is_main_president
        description: True for the president who served most of the Congress.
