models:
  - name: int_seats
    description: One row per member listed on a roll call, delegates included, and per presiding officer.
    config:
      materialized: per_chamber
    columns:
      - name: first_rollnumber
        description: First roll call during which the id held a seat.
      - name: last_rollnumber
        description: Last roll call during which the id held a seat.

unit_tests:
  - name: a_seat_is_held_while_listed_except_by_speakers_and_padded_members
    model: int_seats
    given:
      - input: ref('stg_votes')
        format: sql
        rows: |
          select 1 as congress, chamber, icpsr, unnest(rollnumbers) as rollnumber,
            case when cast_code <= 6 then cast_code <= 3 end as is_yea, cast_code in (1, 6, 8) as is_attended
          from (values
            ('House', 1, range(1, 9), 1), ('House', 1, [9], 2), ('House', 1, [10], 9),
            ('House', 2, [1, 10], 6),
            ('House', 3, range(1, 5), 1), ('House', 4, range(8, 11), 1),
            ('House', 8, range(1, 6), 1), ('House', 9, range(1, 7), 9), ('House', 9, range(7, 11), 1),
            ('House', 10, range(1, 11), 1), ('House', 11, range(1, 7), 9), ('House', 11, range(7, 11), 1),
            ('House', 12, range(1, 10), 9), ('House', 12, [10], 1),
            ('House', 13, [2, 3], 1), ('House', 14, range(7, 10), 1), ('House', 14, [10], 8),
            ('Senate', 5, range(1, 11), 1),
            ('Senate', 6, range(1, 4), 1), ('Senate', 6, range(4, 11), 7),
            ('Senate', 7, range(1, 4), 7), ('Senate', 7, range(4, 11), 6)
          ) as votes (chamber, icpsr, rollnumbers, cast_code)
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,state,district,is_delegate,may_preside,state_seats
          1,House,1,OH,1,false,true,
          1,House,2,OH,2,false,true,
          1,House,3,OH,3,false,true,
          1,House,4,OH,3,false,true,
          1,House,8,OH,4,false,true,
          1,House,9,OH,4,false,true,
          1,House,10,OH,5,false,true,
          1,House,11,OH,5,false,true,
          1,House,12,OH,6,false,true,
          1,House,13,OH,7,false,true,
          1,House,14,OH,7,false,true,
          1,House,15,OH,8,false,true,
          1,Senate,5,OH,0,false,false,2
          1,Senate,6,OH,0,false,false,2
          1,Senate,7,OH,0,false,false,2
      - input: ref('int_tallies')
        rows: []
      - input: ref('stg_rollcalls')
        rows: []
      - input: ref('stg_presiding_officers')
        rows:
          - {congress: 1, chamber: House, icpsr: 12}
          - {congress: 1, chamber: House, icpsr: 13}
          - {congress: 1, chamber: House, icpsr: 15}
    expect:
      format: csv
      rows: |
        icpsr,first_rollnumber,last_rollnumber,seat_share,attendance
        1,1,10,1,0.8
        2,1,10,1,
        3,1,4,0.4,1
        4,8,10,0.3,1
        5,1,10,1,1
        6,1,3,0.3,
        7,4,10,0.7,
        8,1,5,0.5,1
        9,7,10,0.4,
        10,1,10,1,1
        11,1,10,1,0.4
        12,1,10,1,
        13,1,3,0.3,
        14,7,10,0.4,1
        15,1,10,1,
