models:
  - name: stg_congress_outcomes
    description: One row per roll call of Congress but elections of a Speaker, with its result and threshold.
    config:
      materialized: rollcall_table
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}

unit_tests:
  - name: a_threshold_is_null_unless_known
    model: stg_congress_outcomes
    given:
      - input: ref('stg_rollcall_records')
        format: csv
        rows: |
          congress,chamber,rollnumber,date,question,result,recorded_yeas,recorded_nays,stated_majority
          118,Senate,1,2023-05-01,On the Cloture Motion,Cloture Motion Agreed to,60,40,
          118,Senate,2,2023-05-01,On the Nomination,Nomination Confirmed,50,50,
          118,Senate,3,2023-05-01,On the Amendment,Amendment Rejected,54,46,
          118,Senate,4,2023-05-01,On the Amendment,Amendment Agreed to,61,39,
          118,Senate,5,2023-05-01,On the Amendment,Amendment Agreed to,61,39,3/5
          118,Senate,6,2023-05-01,On the Amendment,Amendment Rejected,50,50,1/2
          118,House,7,2023-05-01,On Motion to Suspend the Rules and Pass,Failed,280,141,
          118,House,8,2023-05-01,Election of the Speaker,Jeffries,212,222,
          81,Senate,9,1950-07-12,On the Cloture Motion,,62,28,
          86,Senate,10,1960-03-10,On the Cloture Motion,,62,28,
          119,Senate,11,2025-10-02,On the Cloture Motion,Cloture Motion Agreed to,50,45,
      - input: ref('stg_congress_types')
        format: csv
        rows: |
          congress,chamber,rollnumber,likely_vote_type,is_nomination,is_suspension
          118,Senate,1,cloture,false,false
          118,Senate,2,nomination,true,false
          118,Senate,3,amendment,false,false
          118,Senate,4,amendment,false,false
          118,Senate,5,amendment,false,false
          118,Senate,6,amendment,false,false
          118,House,7,passage,false,true
          118,House,8,speaker_election,false,false
          81,Senate,9,cloture,false,false
          86,Senate,10,cloture,false,false
          119,Senate,11,cloture,true,false
    expect:
      format: csv
      rows: |
        rollnumber,is_reported_passed,majority,needed,tie_break
        1,true,3/5,60,
        2,true,1/2,51,yea
        3,false,3/5,60,
        4,true,,,
        5,true,3/5,60,
        6,false,1/2,51,
        7,false,2/3,281,
        9,,2/3,64,
        10,,2/3,60,
        11,true,1/2,48,
