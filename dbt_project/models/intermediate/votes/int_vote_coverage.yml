models:
  - name: int_vote_coverage
    description: 'One row per chamber with members or roll calls loaded: how much of it there is.'
    config:
      meta:
        skips:
          - analysis: polarization
            where: has_members and not has_votes
            reason: Members are loaded, but no yea or nay of theirs. Load the chamber's votes file.
          - analysis: polarization
            where: not has_members
            reason: Roll calls are loaded, but no members. Load the chamber's members file.
          - analysis: ranks and studies
            where: has_votes and is_partial
            reason: Only part of the chamber is loaded. {partial_reason}
          - analysis: ranks and studies
            where: has_enough_votes and not is_comparable
            reason: >
              The term is over, but only its earlier votes are loaded, so it is not set beside whole
              terms. Load the whole votes file.
          - analysis: ranks and studies
            where: has_votes and not is_partial and not has_enough_votes
            reason: Its votes are incomplete, and fewer than 100 roll calls are contested.
            elsewhere: It has fewer than 30 roll calls, which is too few to set beside other terms.
          - analysis: yearly_polarization
            where: has_votes and votes_through is null
            reason: The roll calls have no dates. Load the chamber's rollcalls file.
            elsewhere: The roll calls have no dates.
    columns:
      - name: has_members
        description: Whether its members are loaded.
      - name: has_votes
        description: Whether a vote that counts is loaded.
      - name: is_described
        description: Whether a roll calls file covers all its votes.
      - name: has_enough_votes
        description: Whether its members can be ranked against each other.
      - name: partial_reason
        description: The evidence that its files hold only part of it.

unit_tests:
  - name: dates_and_numbers_of_votes_say_whether_a_chamber_is_whole_and_comparable
    model: int_vote_coverage
    given:
      - input: ref('stg_terms')
        format: sql
        rows: |
          select congress, make_date(2000 + congress, 12, 1) as earliest_end, congress < 7 as is_past
          from range(1, 8) as terms (congress)
      - input: ref('int_members')
        format: sql
        rows: |
          select congress, 'A' as chamber, 1 as icpsr, 30 as scaled_votes from range(1, 8) as terms (congress)
          union all values (7, 'B', 1, null), (2, 'B', 1, 101)
      - input: ref('int_rollcalls')
        format: sql
        rows: &roll_calls |
          select congress, chamber, unnest(range(1, held + 1)) as rollnumber,
            true as is_contested, true as has_votes, 2 as yeas, 1 as nays
          from (
            values (1, 'A', 30), (2, 'A', 30), (3, 'A', 30), (4, 'A', 30), (5, 'A', 29), (6, 'A', 100),
              (7, 'A', 100), (7, 'B', 99), (2, 'B', 100)
          ) as chambers (congress, chamber, held)
      - {input: ref('int_tallies'), format: sql, rows: *roll_calls}
      - input: ref('stg_rollcalls')
        format: csv
        rows: |
          congress,chamber,rollnumber,date
          1,A,30,2001-12-01
          3,A,30,2003-08-24
          4,A,30,2004-12-05
          4,A,31,2004-12-22
          6,A,100,2006-12-22
          7,A,100,2007-02-01
      - input: source('raw', 'partial_chambers')
        rows: [{congress: 6, chamber: A, reason: One party is missing.}]
    expect:
      format: csv
      rows: |
        congress,chamber,votes_through,is_in_session,is_incomplete,is_comparable
        1,A,2001-12-01,false,false,true
        2,A,,false,,true
        2,B,,false,true,false
        3,A,2003-08-24,false,true,false
        4,A,2004-12-05,false,true,false
        5,A,,false,true,false
        6,A,2006-12-22,false,true,false
        7,A,2007-02-01,true,true,true
        7,B,,true,true,false
