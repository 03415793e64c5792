models:
  - name: reelection_examples
    description: >
      One row per method, outcome, type of member and rank: the ten most extreme cases of Waugh et
      al.'s table 9. Many hardly voted; see `participation`.
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome, member_type, rank]}
    columns:
      - {name: method, description: '{{ doc("method") }}'}
      - {name: outcome, description: '{{ doc("reelection_outcome") }}'}
      - {name: member_type, description: '{{ doc("member_type") }}'}
      - name: rank
        description: >
          1 for the least solidary, the least divisive, the highest interaction or the lowest, by
          type.
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: district, description: '{{ doc("election_district") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: divisiveness, description: '{{ doc("rescaled_divisiveness") }}'}
      - {name: solidarity, description: '{{ doc("solidarity") }}'}
      - {name: interaction, description: '{{ doc("interaction") }}'}
      - {name: participation, description: '{{ doc("participation") }}'}
      - {name: is_success, description: '{{ doc("is_success") }}'}
