models:
  - name: int_voters
    description: One row per member whose votes count.

unit_tests:
  - name: delegates_do_not_count_unless_included
    model: int_voters
    given:
      - input: ref('stg_settings')
        rows: [{include_delegates: false}]
      - input: ref('int_members')
        rows: [{icpsr: 1, is_delegate: false}, {icpsr: 2, is_delegate: true}]
    expect:
      rows: [{icpsr: 1}]

  - name: delegates_count_when_included
    model: int_voters
    given:
      - input: ref('stg_settings')
        rows: [{include_delegates: true}]
      - input: ref('int_members')
        rows: [{icpsr: 1, is_delegate: false}, {icpsr: 2, is_delegate: true}]
    expect:
      rows: [{icpsr: 1}, {icpsr: 2}]
