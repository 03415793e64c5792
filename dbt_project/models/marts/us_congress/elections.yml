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
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - name: icpsr
        data_type: integer
        description: The last Voteview id that the person held in this House.
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: district, data_type: smallint, description: '{{ doc("election_district") }}'}
      - name: party
        data_type: varchar
        description: '`Democrat`, `Republican` or `Other`, at the end of the term.'
      - name: election_year
        data_type: smallint
        description: Year of the election that chooses the next House.
      - name: is_returned
        data_type: boolean
        description: >
          Whether the person sat in the next House, by any route. Null when that House is not
          loaded.
      - name: is_candidate
        data_type: boolean
        description: Whether the person ran in that general election for the House. A primary loser did not.
      - name: is_reelected
        data_type: boolean
        description: Whether they won it. Null unless they ran.
      - {name: margin, data_type: double, description: '{{ doc("election_margin") }}'}
      - {name: previous_margin, data_type: double, description: '{{ doc("previous_margin") }}'}
      - {name: democratic_presidential_vote, data_type: double, description: '{{ doc("democratic_presidential_vote") }}'}
      - name: source
        data_type: varchar
        description: 'The returns that gave the outcome: `king`, `jacobson` or `mit`.'
