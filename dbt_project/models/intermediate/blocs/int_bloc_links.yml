models:
  - name: int_bloc_links
    description: >
      One row per community or faction, with the bloc that it founds or continues.
    config:
      materialized: rollcall_table
    columns:
      - {name: group_id, data_type: varchar, description: '{{ doc("bloc_group_id") }}'}
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
