models:
  - name: int_attendance_coverage
    description: One row per chamber with members.
    config:
      meta:
        analysis: absences and attendance
    columns:
      - {name: skip_reason, description: Why `absences` has nobody of this chamber.}

unit_tests:
  - name: every_chamber_without_attendance_has_its_own_reason
    model: int_attendance_coverage
    given:
      - input: ref('int_vote_coverage')
        format: csv
        rows: |
          congress,chamber,has_members,is_partial
          1,House,true,false
          2,House,true,false
          3,House,true,true
          4,House,true,false
      - input: ref('int_seats')
        format: csv
        rows: |
          congress,chamber,icpsr,attendance
          1,House,1,0.5
          2,House,1,
          3,House,1,0.5
    expect:
      rows:
        - {congress: 1, skip_reason: null}
        - {congress: 2, skip_reason: 'The files list only the votes that were cast, so who was absent is not known.'}
        - {congress: 3, skip_reason: Only part of the chamber is loaded.}
        - {congress: 4, skip_reason: The votes are not loaded. Load the chamber's votes file.}
