models:
  - name: stg_presidents
    description: One row per Congress and president, with the columns of `presidents`.
    config:
      materialized: rollcall_table
      meta: {depth: standard}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
