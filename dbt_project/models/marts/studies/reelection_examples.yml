models:
  - name: reelection_examples
    description: >
      One row per method, outcome, type of member and rank: the ten most extreme cases of Waugh et
      al.'s table 9. Many hardly voted; see `participation`.
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome, member_type, rank]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("reelection_outcome") }}'}
      - {name: member_type, data_type: varchar, description: '{{ doc("member_type") }}'}
      - name: rank
        data_type: integer
        description: >
          1 for the least solidary, the least divisive, the highest interaction or the lowest, by
          type.
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: district, data_type: smallint, description: '{{ doc("election_district") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: divisiveness, data_type: double, description: '{{ doc("rescaled_divisiveness") }}'}
      - {name: solidarity, data_type: double, description: '{{ doc("solidarity") }}'}
      - {name: interaction, data_type: double, description: '{{ doc("interaction") }}'}
      - {name: participation, data_type: double, description: '{{ doc("participation") }}'}
      - {name: is_success, data_type: boolean, description: '{{ doc("is_success") }}'}
