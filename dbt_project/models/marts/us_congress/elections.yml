models:
  - name: elections
    description: >
      One row per House and person who sat in it, without delegates: how they fared in the election
      that chose the next House. Null means unknown.
    config:
      materialized: rollcall_view
    data_tests:
      - primary_key:
          arguments: {columns: [congress, person_id]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - name: icpsr
        description: The last Voteview id that the person held in this House.
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: district, description: '{{ doc("election_district") }}'}
      - name: party
        description: '`Democrat`, `Republican` or `Other`, at the end of the term.'
      - name: election_year
        description: Year of the election that chooses the next House.
      - name: is_returned
        description: >
          Whether the person sat in the next House, by any route. Null when that House is not
          loaded.
      - name: is_candidate
        description: Whether the person ran in that general election for the House. A primary loser did not.
      - name: is_reelected
        description: Whether they won it. Null unless they ran.
      - {name: margin, description: '{{ doc("election_margin") }}'}
      - {name: previous_margin, description: '{{ doc("previous_margin") }}'}
      - {name: democratic_presidential_vote, description: '{{ doc("democratic_presidential_vote") }}'}
      - name: source
        description: 'The returns that gave the outcome: `king`, `jacobson` or `mit`.'
