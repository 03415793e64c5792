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
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: community, description: '{{ doc("community") }}'}
      - {name: divisiveness, description: '{{ doc("divisiveness") }}'}
      - {name: solidarity, description: '{{ doc("solidarity") }}'}
      - {name: contested_votes, description: '{{ doc("contested_votes") }}'}
      - {name: participation, description: '{{ doc("participation") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
