models:
  - name: int_speaker_votes
    description: One row per member in an election of a Speaker, with their choice in words.
    config:
      meta: {depth: core}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, icpsr]}

unit_tests:
  - name: the_official_record_names_the_candidates_that_voteview_lumps_together
    model: int_speaker_votes
    given:
      - input: ref('int_vote_types')
        format: csv
        rows: |
          congress,chamber,rollnumber,likely_vote_type
          118,House,1,speaker_election
          118,House,2,speaker_election
          118,House,3,passage
      - input: ref('stg_rollcall_records')
        format: csv
        rows: |
          congress,chamber,rollnumber,session,clerk_rollnumber,result
          118,House,1,1,2,Alder
          118,House,2,1,3,Alder
          118,House,3,1,4,Passed
      - input: ref('stg_votes')
        format: sql
        rows: |
          select 118 as congress, 'House' as chamber, range as rollnumber, icpsr, icpsr = 1 as is_yea, 'x' as position
          from range(1, 4), (values (1), (2)) as voters (icpsr)
      - input: ref('int_members')
        format: csv
        rows: |
          congress,chamber,icpsr,person_id,bioguide_id
          118,House,1,A1,A1
          118,House,2,B1,B1
          118,House,3,C1,C1
      - input: source('raw', 'official_votes')
        format: csv
        rows: |
          congress,chamber,session,clerk_rollnumber,member_id,choice
          118,House,1,3,A1,Alder
          118,House,1,3,B1,Birch
    expect:
      format: csv
      rows: |
        rollnumber,icpsr,speaker_choice
        1,1,for Alder
        1,2,for another candidate
        2,1,for Alder
        2,2,for Birch
