models:
  - name: int_tactical_votes
    description: One row per nay that the majority's leader cast so as to move to reconsider.
    config:
      materialized: per_chamber
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber, rollnumber, icpsr]

unit_tests:
  # Member 1 stands alone in two defeats. Member 2 does in three, but also in four victories, and
  # member 3 in three defeats on one bill. Roll call 13 fails with the party split 1-2.
  - name: the_leader_is_whoever_dissents_only_in_defeats
    model: int_tactical_votes
    given:
      - input: ref('stg_rollcalls')
        format: sql
        rows: |
          select 200 as congress, 'Upper' as chamber, range as rollnumber,
            if(range between 10 and 12, 'B', 'B' || range) as bill_number,
            if(range between 6 and 9, null, 0.6) as defeat_share
          from range(1, 14)
      - input: ref('int_majorities')
        rows:
          - {congress: 200, chamber: Upper, majority_party_code: 1}
      - input: ref('int_party_tallies')
        format: sql
        rows: |
          select 200 as congress, 'Upper' as chamber, range as rollnumber, 1 as party_code,
            if(range = 13, 1, 2) as yeas, 3 - yeas as nays, yeas > nays as is_yea
          from range(1, 14)
      - input: ref('int_caucuses')
        format: sql
        rows: |
          select 200 as congress, 'Upper' as chamber, range as icpsr, 1 as caucus_party_code from range(1, 4)
      - input: ref('stg_votes')
        format: sql
        rows: |
          select 200 as congress, 'Upper' as chamber, icpsr, range as rollnumber,
            not list_contains(nays, range) as is_yea, false as is_paired
          from range(1, 14), (values (1, [1, 2, 13]), (2, [3, 4, 5, 6, 7, 8, 9, 13]), (3, [10, 11, 12])) t (icpsr, nays)
    expect:
      rows:
        - {rollnumber: 1, icpsr: 1}
        - {rollnumber: 2, icpsr: 1}
