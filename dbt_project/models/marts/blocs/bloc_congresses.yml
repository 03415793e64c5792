models:
  - name: bloc_congresses
    description: >
      One row per bloc and Congress in which it appears, with its size and make-up.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [bloc_id, congress]}
    columns:
      - {name: bloc_id, description: '{{ doc("bloc_id") }}'}
      - {name: level, description: '{{ doc("bloc_level") }}'}
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: group_id, description: '{{ doc("bloc_group_id") }}'}
      - {name: label, description: '{{ doc("bloc_label") }}'}
      - {name: size, description: '{{ doc("bloc_size") }}'}
      - {name: leading_party_code, description: '{{ doc("bloc_leading_party_code") }}'}
      - {name: leading_party, description: '{{ doc("bloc_leading_party") }}'}
      - name: leading_party_share
        description: The share of the group in its leading caucus, 0-1.
      - {name: leading_region, description: '{{ doc("bloc_leading_region") }}'}
      - {name: leading_region_share, description: '{{ doc("bloc_leading_region_share") }}'}
      - {name: southern_share, description: '{{ doc("bloc_southern_share") }}'}
      - {name: start_year, description: '{{ doc("start_year") }}'}
