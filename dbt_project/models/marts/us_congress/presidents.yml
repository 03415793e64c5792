models:
  - name: presidents
    description: One row per loaded Congress and president who held office during it.
    config:
      materialized: rollcall_view
    data_tests:
      - primary_key:
          arguments: {columns: [congress, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - name: icpsr
        data_type: integer
        description: Voteview's id for the president.
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: start_date, data_type: date, description: '{{ doc("start_date") }}'}
      - {name: end_date, data_type: date, description: '{{ doc("end_date") }}'}
      - name: positions
        data_type: integer
        description: Roll calls of this Congress on which he took a position.
      - name: is_main_president
        data_type: boolean
        description: True for the president who served most of the Congress.
