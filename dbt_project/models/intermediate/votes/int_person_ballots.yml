models:
  - name: int_person_ballots
    description: >
      One row per Congress, chamber and person with a vote that counts: int_ballots with a
      switcher's ids merged.
    columns:
      - name: icpsr
        description: The id under which the person cast most contested votes.
      - name: voted
        description: Roll calls with a yea or nay, as a bit set.
      - name: yeas
        description: Roll calls with a yea, as a bit set.
      - name: contested
        description: The chamber's contested roll calls, as a bit set.

unit_tests:
  - name: a_switchers_ids_merge_into_one_regular_voter
    model: int_person_ballots
    given:
      - input: ref('int_ballots')
        format: sql
        # Eight contested roll calls. Ids 1 and 2 contradict each other on the third.
        rows: |
          select
              1 as congress, 'Senate' as chamber, icpsr,
              voted::bit::blob as voted, yeas::bit::blob as yeas, '11111111'::bit::blob as contested
          from (
              values (1, '11100000', '10100000'), (2, '00111000', '00010000'), (3, '11100000', '00000000')
          ) as ballots (icpsr, voted, yeas)
      - input: ref('int_members')
        rows:
          - {congress: 1, chamber: Senate, icpsr: 1, person_id: A, party_code: 100}
          - {congress: 1, chamber: Senate, icpsr: 2, person_id: A, party_code: 200}
          - {congress: 1, chamber: Senate, icpsr: 3, person_id: B, party_code: 200}
      - input: ref('int_person_names')
        rows: [{person_id: A}, {person_id: B}]
      - input: ref('int_caucuses')
        rows: []
      - input: ref('stg_settings')
        rows: [{min_votes: 1, min_participation: 0.5}]
    expect:
      rows:
        - {person_id: A, is_switcher: true, contested_votes: 4, is_regular: true}
        - {person_id: B, is_switcher: false, contested_votes: 3, is_regular: false}
