models:
  - name: bloc_congresses
    description: >
      One row per bloc and term in which it appears, with its size and make-up.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [bloc_id, congress]}
    columns:
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
      - {name: level, data_type: varchar, description: '{{ doc("bloc_level") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: group_id, data_type: varchar, description: '{{ doc("bloc_group_id") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("bloc_label") }}'}
      - {name: size, data_type: integer, description: '{{ doc("bloc_size") }}'}
      - {name: leading_party_code, data_type: integer, description: '{{ doc("bloc_leading_party_code") }}'}
      - {name: leading_party, data_type: varchar, description: '{{ doc("bloc_leading_party") }}'}
      - name: leading_party_share
        data_type: double
        description: The share of the group in its leading caucus, 0-1.
      - {name: leading_region, data_type: varchar, description: '{{ doc("bloc_leading_region") }}'}
      - {name: leading_region_share, data_type: double, description: '{{ doc("bloc_leading_region_share") }}'}
      - {name: southern_share, data_type: double, description: '{{ doc("bloc_southern_share") }}'}
      - {name: start_year, data_type: smallint, description: '{{ doc("start_year") }}'}
