models:
  - name: bloc_flows
    description: >
      One row per pair of blocs that share people across two successive loaded terms of a
      chamber. Those who stay are a flow from a bloc to itself; newcomers and leavers are in none.
    data_tests:
      - primary_key:
          arguments: {columns: [from_congress, from_bloc_id, to_bloc_id]}
    columns:
      - {name: level, data_type: varchar, description: '{{ doc("bloc_level") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: from_congress, data_type: smallint, description: '{{ doc("bloc_from_congress") }}'}
      - {name: to_congress, data_type: smallint, description: '{{ doc("bloc_to_congress") }}'}
      - {name: from_bloc_id, data_type: varchar, description: '{{ doc("bloc_from_bloc_id") }}'}
      - {name: to_bloc_id, data_type: varchar, description: '{{ doc("bloc_to_bloc_id") }}'}
      - {name: from_label, data_type: varchar, description: '{{ doc("bloc_from_label") }}'}
      - {name: to_label, data_type: varchar, description: '{{ doc("bloc_to_label") }}'}
      - name: people
        data_type: integer
        description: Regular voters of both terms who went this way.
      - name: share_of_returning
        data_type: double
        description: Their share of the earlier bloc's members who are in a bloc of the later term, 0-1.

unit_tests:
  - name: flows_cross_unloaded_congresses_but_not_a_members_absence
    model: bloc_flows
    given:
      - input: ref('bloc_congresses')
        rows:
          - {level: faction, chamber: House, congress: 1}
          - {level: faction, chamber: House, congress: 3}
          - {level: faction, chamber: House, congress: 4}
      - input: ref('int_bloc_steps')
        format: sql
        rows: |
          select 'faction' as level, 'House' as chamber, 1 as from_congress, to_congress,
            'a' as from_bloc_id, to_bloc_id, 'Red' as from_label, 'Red' as to_label
          from (values (3, 'a'), (3, 'a'), (3, 'a'), (3, 'b'), (4, 'b')) as steps (to_congress, to_bloc_id)
    expect:
      rows:
        - {to_congress: 3, to_bloc_id: a, people: 3, share_of_returning: 0.75}
        - {to_congress: 3, to_bloc_id: b, people: 1, share_of_returning: 0.25}
