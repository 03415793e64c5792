models:
  - name: stg_votes
    description: >
      One row per member or president and roll call.
    config:
      meta:
        digests: select congress, part as chamber, digest from raw.parts where table_name = 'votes' and is_current
    data_tests:
      - dense_primary_key:
          arguments: {columns: [congress, chamber, icpsr], counter: rollnumber}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: cast_code, description: '{{ doc("cast_code") }}'}
      - {name: prob, description: '{{ doc("prob") }}'}
      - {name: is_paired, description: '{{ doc("is_paired") }}'}
      - {name: is_yea, description: '{{ doc("is_yea") }}'}
      - {name: position, description: '{{ doc("position") }}'}
