models:
  - name: int_groups
    description: >
      One row per community or faction of a chamber, with a label drawn from its members.

unit_tests:
  - name: a_label_names_a_region_only_where_it_sets_the_group_apart_from_its_party
    model: int_groups
    given:
      - input: ref('stg_party_labels')
        rows:
          - {party_code: 1, party_name: Red}
          - {party_code: 2, party_name: Blue}
      - input: ref('int_group_members')
        format: sql
        rows: |
          select 'community' as level, 1 as congress, 'House' as chamber, group_id, party_code, region
          from (
            values ('a', 1, 'South', 3), ('a', 1, 'West', 1), ('a', 2, 'South', 1),
              ('b', 1, 'West', 1), ('b', 1, 'Midwest', 4), ('b', 1, 'Northeast', 1),
              ('c', 2, 'South', 5), ('d', 2, 'South', 2)
          ) as cells (group_id, party_code, region, members), range(members)
    expect:
      rows:
        - {group_id: a, label: Southern Red, size: 5, leading_region_share: 0.75}
        - {group_id: b, label: Red, size: 6, leading_region_share: 0.6666666666666666}
        - {group_id: c, label: Blue, size: 5, leading_region_share: 1}
        - {group_id: d, label: Blue minority wing, size: 2, leading_region_share: 1}
