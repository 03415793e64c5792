# The people and figures here are made up.
unit_tests:
  - name: king_winners_come_from_votes_or_exceptions
    model: stg_king_returns
    given:
      - input: ref('states')
        rows: [{state: OH, state_icpsr: 24}]
      - input: source('raw', 'king_returns')
        format: csv
        rows: |
          year,state_icpsr,district,incumbent,democratic_votes,republican_votes
          1950,24,1,1,40,60
          1950,24,2,3,-9,0
          1950,24,3,-9,-9,-9
          1950,24,4,-9,-9,-9
          1950,24,5,0,70,-9
      - input: source('raw', 'king_exceptions')
        rows: [{year: 1950, state_icpsr: 24, district: 3, is_minor_party: true}]
    expect:
      format: csv
      rows: |
        district,winning_party,has_democratic_incumbent,has_republican_incumbent,margin
        1,Republican,true,false,20
        2,Democrat,true,true,100
        3,Other,,,
        5,Democrat,false,false,

  - name: mit_lines_are_summed_and_only_general_elections_kept
    model: stg_mit_returns
    given:
      - input: source('raw', 'mit_returns')
        format: csv
        rows: |
          year,state_po,district,stage,special,candidate,party,candidatevotes
          2000,NY,1,GEN,false,ANN BLANK,DEMOCRAT,50
          2000,NY,1,GEN,false,ANN BLANK,LIBERAL,5
          2000,NY,1,GEN,false,BLANK VOTE/SCATTERING,,90
          2000,NY,1,GEN,true,ANN BLANK,DEMOCRAT,7
          2000,NY,1,PRI,false,BEN COLE,DEMOCRAT,9
          2000,VT,0,PRI,true,CY DUNN,REPUBLICAN,-1
    expect:
      format: csv
      rows: |
        state,district,candidate,party,votes
        NY,1,ANN BLANK,Democrat,55
        VT,1,CY DUNN,Republican,0

  - name: terms_follow_people_and_tell_replacements_apart
    model: int_house_terms
    given:
      - input: ref('int_vote_coverage')
        rows: [{congress: 92, chamber: House, is_partial: true}]
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,person_id,state,district,party_code,is_delegate,last_means
          90,House,1,switcher,OH,1,100,false,1
          90,House,91,switcher,OH,1,200,false,1
          90,House,2,defeated,OH,2,100,false,1
          90,House,5,delegate,DC,1,100,true,1
          91,House,91,switcher,OH,99,200,false,
          91,House,3,resigned,OH,2,200,false,
          91,House,2,defeated,OH,2,100,false,
          92,House,2,defeated,OH,2,100,false,
      - input: ref('int_seats')
        format: csv
        rows: |
          congress,chamber,icpsr,first_rollnumber,last_rollnumber
          90,House,1,1,4
          90,House,91,5,9
          91,House,91,1,9
          91,House,3,1,4
          91,House,2,6,9
    expect:
      format: csv
      rows: |
        congress,person_id,icpsr,first_party,party,is_elected,is_returned,next_district
        90,switcher,91,Democrat,Republican,true,true,98
        90,defeated,2,Democrat,Democrat,true,true,
        91,switcher,91,Republican,Republican,true,,
        91,resigned,3,Republican,Republican,true,,
        91,defeated,2,Democrat,Democrat,false,,

  - name: a_party_s_loss_goes_to_a_person_only_when_no_one_else_fits
    description: Ohio keeps its numbers. Iowa and Utah renumber, and only in Utah do the counts decide.
    model: int_party_outcomes
    given:
      - input: ref('int_house_terms')
        format: csv
        rows: |
          congress,person_id,state,district,party,turn,is_elected,next_district
          90,stayer,OH,1,Democrat,1,true,1
          90,replaced,OH,2,Democrat,1,true,
          90,replacement,OH,2,Democrat,2,false,
          90,retiree,OH,3,Democrat,1,true,
          90,unsworn,OH,4,Republican,1,true,
          91,stayer,OH,1,Democrat,1,true,
          91,new_2,OH,2,Republican,1,true,
          91,new_3,OH,3,Republican,1,true,
          91,new_4,OH,4,Republican,1,false,
          90,mover,IA,3,Republican,1,true,1
          90,either,IA,1,Democrat,1,true,
          90,other,IA,2,Democrat,1,true,
          91,mover,IA,1,Republican,1,true,
          91,new_5,IA,2,Republican,1,true,
          90,paired_winner,UT,2,Republican,1,true,1
          90,paired_loser,UT,1,Democrat,1,true,
          91,paired_winner,UT,1,Republican,1,true,
      - input: ref('int_party_races')
        format: csv
        rows: |
          source,congress,state,district,winning_party,has_democratic_incumbent,has_republican_incumbent,margin,winner_id
          king,91,OH,1,Democrat,true,false,10,stayer
          king,91,OH,2,Republican,true,false,2,new_2
          king,91,OH,3,Republican,false,false,3,new_3
          king,91,OH,4,Republican,false,true,4,
          king,91,IA,1,Republican,false,true,5,mover
          king,91,IA,2,Republican,true,false,6,new_5
          king,91,UT,1,Republican,true,true,7,paired_winner
    expect:
      format: csv
      rows: |
        person_id,outcome,margin
        stayer,won,10
        replaced,absent,
        replacement,lost,-2
        retiree,absent,
        unsworn,won,
        mover,won,5
        either,,
        other,,
        paired_winner,won,7
        paired_loser,lost,-7

  - name: names_match_through_nicknames_but_not_to_relatives
    model: int_named_candidates
    given:
      - input: ref('int_house_terms')
        format: csv
        rows: |
          congress,person_id,voteview_name,state,district,party,is_elected,next_district
          106,nickname,"PEÑA, Robert Lee",OH,1,Democrat,true,
          107,married,"STONE, Carol Avery",OH,1,Republican,true,
          106,father,"WEBB, Alan",OH,2,Democrat,true,
          107,son,"WEBB, Alan, Jr.",OH,2,Democrat,true,
          106,husband,"YORK, Dennis",OH,3,Democrat,true,
          106,moved,"O'NEAL, Thomas C.",OH,9,Republican,true,
          106,stranger,"ZANE, John Bell",OH,8,Republican,true,
      - input: ref('stg_mit_returns')
        format: csv
        rows: |
          year,state,district,is_runoff,candidate,party,votes
          2000,OH,1,false,BOB PENA,Democrat,45
          2000,OH,1,false,CAROL AVERY,Republican,35
          2000,OH,1,false,JOHN T ZANE,Republican,20
          2000,OH,1,true,BOB PENA,Democrat,40
          2000,OH,1,true,CAROL AVERY,Republican,60
          2000,OH,2,false,ALAN WEBB,Democrat,0
          2000,OH,3,false,SUSAN YORK,Democrat,75
          2000,OH,3,false,TOM O’NEAL,Republican,25
    expect:
      format: csv
      rows: |
        candidate,is_winner,margin,person_id,namesake_id
        BOB PENA,false,-20,nickname,
        CAROL AVERY,true,20,married,
        JOHN T ZANE,false,,,
        ALAN WEBB,true,100,son,
        SUSAN YORK,true,50,,husband
        TOM O’NEAL,false,-50,moved,
