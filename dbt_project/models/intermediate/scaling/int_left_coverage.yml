models:
  - name: int_left_coverage
    description: One row per scaled chamber, if the setting `left` is given, with whether it had no effect there.
    config:
      meta:
        skips:
          - analysis: the setting left
            where: is_setting_unused
            reason: >
              It names nobody whose score could set the direction of this chamber's scale, so it had
              no effect here. Name a party, or a member who has a score.

unit_tests:
  - name: a_left_that_has_no_score_is_reported
    model: int_left_coverage
    given:
      - {input: ref('int_named_left'), rows: [{person_id: a}]}
      - input: ref('int_linked_fit')
        format: sql
        rows: |
          select 1 as congress, 'House' as chamber, null as skip_reason,
            unnest(['arbitrary', 'convention', 'reversed', 'setting']) as direction
    expect:
      rows: [{is_setting_unused: true}, {is_setting_unused: true}, {is_setting_unused: false}, {is_setting_unused: false}]
