models:
  - name: int_attendance_coverage
    description: One row per chamber with votes, with whether anybody's attendance is known.
    config:
      meta:
        skips:
          - analysis: absences and attendance
            where: not has_attendance
            reason: The files list only the votes that were cast, so who was absent is not known.
