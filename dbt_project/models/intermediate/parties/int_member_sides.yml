models:
  - name: int_member_sides
    description: >
      One row per member, with the party that agreement is grouped by: the caucus under the default
      and the label in the replication.
    columns:
      - name: party_key
        description: Equal for members of one party. Each independent without a caucus has their own.
      - name: side
        description: '`majority`, `minority` (the main minority party) or `other`.'

unit_tests:
  - name: members_side_by_caucus_and_those_of_no_party_stand_alone
    model: int_member_sides
    given:
      - input: ref('int_voters')
        rows:
          - {congress: 102, chamber: House, icpsr: 1}
          - {congress: 102, chamber: House, icpsr: 2}
          - {congress: 102, chamber: House, icpsr: 3}
      - input: ref('int_caucuses')
        format: csv
        rows: |
          congress,chamber,icpsr,caucus_party_code
          102,House,1,100
          102,House,2,328
          102,House,3,200
      - input: ref('stg_party_labels')
        rows: [{party_code: 100, is_party: true}, {party_code: 328, is_party: false}]
      - input: ref('int_majorities')
        rows: [{congress: 102, chamber: House, majority_party_code: 100, minority_party_code: 200}]
    expect:
      rows:
        - {icpsr: 1, party_key: 100, side: majority}
        - {icpsr: 2, party_key: -2, side: other}
        - {icpsr: 3, party_key: 200, side: minority}
