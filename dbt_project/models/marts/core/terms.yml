models:
  - name: terms
    description: 'One row per term with members or roll calls loaded. Outside Congress its roll calls give the dates.'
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
      - name: is_special
        description: True for a special session.
