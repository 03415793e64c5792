models:
  - name: terms
    description: 'One row per Congress with members or roll calls loaded: its name and dates.'
    config:
      materialized: rollcall_view
    data_tests:
      - primary_key:
          arguments: {columns: [congress]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: label, description: '{{ doc("term_label") }}'}
      - {name: start_year, description: '{{ doc("start_year") }}'}
      - {name: start_date, description: '{{ doc("term_start_date") }}'}
      - {name: end_date, description: '{{ doc("term_end_date") }}'}
