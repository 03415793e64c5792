models:
  - name: presidential_support
    description: >
      One row per member id, president and calendar year in which the member voted on one of that
      president's positions. A party switcher has a row for each id.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr, president_icpsr, "coalesce(year, 0)"]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: president_icpsr, data_type: integer, description: '{{ doc("president_icpsr") }}'}
      - name: year
        data_type: smallint
        description: 'Calendar year. Null without a rollcalls file: the row then covers the whole Congress.'
      - name: positions
        data_type: integer
        description: Roll calls in this chamber and year on which he took a position.
      - {name: presidential_votes, data_type: integer, description: '{{ doc("presidential_votes") }}'}
      - name: votes_with_president
        data_type: integer
        description: Those of the votes that went with the president.
      - {name: presidential_support, data_type: double, description: '{{ doc("presidential_support") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - name: first_date
        data_type: date
        description: Date of the president's first position in this chamber and year.
      - name: last_date
        data_type: date
        description: Date of the president's last loaded position in this chamber and year.
      - name: is_incomplete
        data_type: boolean
        description: >
          True when the loaded positions or votes stop early, so that the row covers the year only
          until `last_date`.
      - name: person_support
        data_type: double
        description: The same share over all of the person's ids. It differs only for a party switcher.
