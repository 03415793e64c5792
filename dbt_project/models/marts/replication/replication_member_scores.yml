models:
  - name: replication_member_scores
    description: >
      One row per Congress, chamber and id in the network, under the conventions that give Waugh et
      al.'s printed numbers, for Congresses 1-109.
    config:
      alias: member_scores
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: community, data_type: integer, description: '{{ doc("community") }}'}
      - {name: divisiveness, data_type: double, description: '{{ doc("divisiveness") }}'}
      - {name: solidarity, data_type: double, description: '{{ doc("solidarity") }}'}
      - {name: contested_votes, data_type: integer, description: '{{ doc("contested_votes") }}'}
      - {name: participation, data_type: double, description: '{{ doc("participation") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
