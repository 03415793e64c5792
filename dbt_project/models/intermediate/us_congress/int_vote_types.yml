models:
  - name: int_vote_types
    description: One row per roll call in the rollcalls files.

unit_tests:
  - name: the_question_gives_the_type_and_a_description_only_a_guess
    model: int_vote_types
    given:
      - input: ref('stg_rollcalls')
        format: csv
        rows: |
          chamber,rollnumber,bill_number,question,description,detail
          Senate,1,PN12,On the Cloture Motion,,
          Senate,2,SRES5,On the Cloture Motion,A resolution on nominations,
          Senate,3,S1,On the Motion to Table,An amendment,
          Senate,4,S1,On the Motion,,
          Senate,5,S1,,,TO TABLE THE MOTION TO PASS S. 1.
          Senate,6,S1,,,S. 1. MOTION TO TABLE.
          House,7,HRES1,On Agreeing to the Resolution,Providing for consideration of H.R. 1,
          House,8,HRES2,On Agreeing to the Resolution,Honoring a team,
          House,9,HR1,On Motion to Concur in the Senate Amendment,,
          House,10,HR1,On Agreeing to the Amendment,,
          House,11,HR1,"Passage, Objections of the President Notwithstanding",,
          House,12,HR1,On Motion to Recommit the Conference Report,,
    expect:
      format: csv
      rows: |
        rollnumber,vote_type,described_vote_type,is_nomination
        1,cloture,,true
        2,cloture,,false
        3,procedure,,false
        4,other,,false
        5,,procedure,
        6,,,
        7,procedure,,false
        8,passage,,false
        9,passage,,false
        10,amendment,,false
        11,veto_override,,false
        12,procedure,,false
