models:
  - name: absences
    description: >
      One row per term, chamber and person, with the votes that they missed under all their ids.
      Whoever presides, delegates and anyone else whose absences are not recorded have no row.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, person_id]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - name: party_name
        data_type: varchar
        description: The person's last party in this term.
      - name: missed_votes
        data_type: integer
        description: >
          Roll calls on which the person neither voted nor answered present. Paired and announced
          positions are missed votes.
      - name: eligible_votes
        data_type: integer
        description: Roll calls held while the person had a seat.
      - name: attendance
        data_type: double
        description: Share of the eligible votes that were not missed, 0-1.
      - name: first_day
        data_type: date
        description: Date of the first roll call held while the person had a seat.
      - name: last_day
        data_type: date
        description: Date of the last loaded roll call held while the person had a seat.
      - {name: is_incomplete, data_type: boolean, description: '{{ doc("is_incomplete") }}'}
      - name: not_voting
        data_type: integer
        description: >
          The missed votes that the source lists as not voting rather than as absent. In some states
          the member was present and passed. Null where the source lists nobody so, as in Congress.
