models:
  - name: stg_congress_types
    description: One row per roll call of Congress in the rollcalls files, with its type.
    config:
      materialized: rollcall_table

unit_tests:
  - name: the_question_gives_the_type_and_a_description_only_a_guess
    model: stg_congress_types
    given:
      - input: ref('stg_rollcall_records')
        format: csv
        rows: |
          chamber,rollnumber,measure,bill_id,question,result,description,detail
          Senate,1,PN12,,On the Cloture Motion,,,
          Senate,2,SRES5,SRES5,On the Cloture Motion,,A resolution on nominations,
          Senate,3,S1,S1,On the Motion to Table,,An amendment,
          Senate,4,S1,S1,On the Motion,Motion Agreed to,,
          Senate,5,S1,S1,,,,TO TABLE THE MOTION TO PASS S. 1.
          Senate,6,S1,S1,,,,S. 1. MOTION TO TABLE.
          Senate,7,S1,S1,,,,S. 1.  PASSAGE.
          Senate,8,HR1,HR1,On Passage of the Bill,Bill Passed,,
          Senate,9,HR1,HR1,On the Motion,Motion Agreed to,,
          Senate,10,HR2,HR2,On the Motion,Motion Rejected,,
          House,11,HRES1,HRES1,On Agreeing to the Resolution,,Providing for consideration of H.R. 1,
          House,12,HRES2,HRES2,On Motion to Suspend the Rules and Agree,,Honoring a team,
          House,13,HR1,HR1,On Motion to Concur in the Senate Amendment,,,
          House,14,HR1,HR1,On Agreeing to the Amendment,,,
          House,15,HR1,HR1,"Passage, Objections of the President Notwithstanding",,,
          House,16,HR1,HR1,On Motion to Recommit the Conference Report,,,
          Senate,17,S2,S2,,,,S. 2.  REVISED VERSION OF VETOED BILL.  PASSED.
          Senate,18,S2,S2,,,,S. 2.  DAMS.  SMITH AMENDMENT TO ADD ONE.  PASSED.
          Senate,19,S3,S3,,,,S. 3.  HOUSING AMENDMENTS.  CONFERENCE REPORT.  ADOPTED.
          Senate,20,S3,S3,,,,S. 3.  HOUSING:  PASSAGE OVER THE VETO.
    expect:
      format: csv
      rows: |
        rollnumber,vote_type,described_vote_type,is_nomination,is_suspension
        1,cloture,,true,false
        2,cloture,,false,false
        3,procedure,,false,false
        4,other,,false,false
        5,,procedure,,false
        6,,,,false
        7,,passage,,false
        8,passage,,false,false
        9,other,,false,false
        10,other,,false,false
        11,procedure,,false,false
        12,passage,,false,true
        13,passage,,false,false
        14,amendment,,false,false
        15,veto_override,,false,false
        16,procedure,,false,false
        17,,passage,,false
        18,,,,false
        19,,passage,,false
        20,,veto_override,,false

  - name: a_bare_motion_is_passage_only_when_the_bill_was_up_for_it
    model: stg_congress_types
    given:
      - input: ref('stg_rollcall_records')
        format: csv
        rows: |
          congress,chamber,rollnumber,date,bill_id,question,result
          117,Senate,1,2021-03-01,HR1,On Passage of the Bill,Bill Passed
          117,House,2,2021-04-01,HR1,On Motion to Concur in the Senate Amendment with an Amendment,Passed
          117,Senate,3,2021-04-02,HR1,On the Motion,Motion Agreed to
          117,Senate,4,2021-03-01,HR2,On Passage of the Bill,Bill Passed
          117,House,5,2021-04-01,HR2,On Agreeing to the Conference Report,Failed
          117,Senate,6,2021-04-02,HR2,On the Motion,Motion Agreed to
          117,Senate,7,2021-05-01,S3,On the Cloture Motion,Cloture Motion Agreed to
          117,Senate,8,2021-05-02,S3,On the Motion,Motion Agreed to
          117,Senate,9,2021-05-01,S4,On the Cloture Motion,Cloture Motion Rejected
          117,Senate,10,2021-05-02,S4,On the Motion,Motion Agreed to
          117,Senate,11,2021-06-01,S5,On the Cloture Motion,Cloture Motion Agreed to
          117,Senate,12,2021-06-02,S5,On Passage of the Bill,Bill Passed
          117,Senate,13,2021-06-02,S5,On the Motion,Motion Agreed to
    expect:
      format: csv
      rows: |
        rollnumber,vote_type
        1,passage
        2,passage
        3,passage
        4,passage
        5,passage
        6,other
        7,cloture
        8,passage
        9,cloture
        10,other
        11,cloture
        12,passage
        13,other

  - name: nominees_taken_en_bloc_are_nominations
    model: stg_congress_types
    given:
      - input: ref('stg_rollcall_records')
        format: csv
        rows: |
          congress,chamber,rollnumber,measure,bill_id,question,description
          119,Senate,1,SRES9,SRES9,On the Cloture Motion,An executive resolution on en bloc nominations
          119,Senate,2,SRES9,SRES9,On the Resolution,An executive resolution on en bloc nominations
          119,Senate,3,,,On the Cloture Motion,Executive Calendar numbers 1 to 48 en bloc
          119,Senate,4,S1,S1,On the Cloture Motion,Amendments considered en bloc
    expect:
      format: csv
      rows: |
        rollnumber,vote_type,is_nomination
        1,cloture,true
        2,procedure,true
        3,cloture,true
        4,cloture,false
