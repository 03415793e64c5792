models:
  - name: parties
    description: One row per chamber and party label, without delegates.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - name: lineage
        data_type: varchar
        description: >
          The party that the label belongs to across renamings, such as Democratic for Jackson and
          Democrat. Null for minor parties.
      - name: is_main_party
        data_type: boolean
        description: >
          True for the two labels with the most seats, independents aside. Of two factions of one
          party, only the larger counts.
      - name: members
        data_type: integer
        description: Ids that bore the label at any time, replacements included.
      - name: seats
        data_type: double
        description: Seats held under the label, averaged over the roll calls. Null with no votes loaded.
      - name: seat_share
        data_type: double
        description: The label's share of the occupied seats, 0-1.
      - name: caucus_seats
        data_type: double
        description: Seats of those who caucus with the party, averaged over the roll calls.
      - name: caucus_seat_share
        data_type: double
        description: The caucus's share of the occupied seats, 0-1.
      - name: cohesion
        data_type: double
        description: >
          Mean Rice index, |yeas - nays| / (yeas + nays), over the roll calls on which two or more
          of the party voted.
      - name: contested_cohesion
        data_type: double
        description: Mean Rice index over contested roll calls.
      - name: party_unity
        data_type: double
        description: >
          Share of the members' votes on party-unity roll calls that went with the party, 0-1. Main
          parties only.
      - {name: is_governing, data_type: boolean, description: '{{ doc("is_governing") }}'}
