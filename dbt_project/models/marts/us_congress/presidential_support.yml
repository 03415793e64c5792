models:
  - name: presidential_support
    description: >
      One row per member id, president and calendar year in which the member voted on one of that
      president's positions. A party switcher has a row for each id.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr, president_icpsr, "coalesce(year, 0)"]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: president_icpsr, description: '{{ doc("president_icpsr") }}'}
      - name: year
        description: 'Calendar year. Null without a rollcalls file: the row then covers the whole Congress.'
      - name: positions
        description: Roll calls in this chamber and year on which he took a position.
      - {name: presidential_votes, description: '{{ doc("presidential_votes") }}'}
      - name: votes_with_president
        description: Those of the votes that went with the president.
      - {name: presidential_support, description: '{{ doc("presidential_support") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - name: first_date
        description: Date of the president's first position in this chamber and year.
      - name: last_date
        description: Date of the president's last loaded position in this chamber and year.
      - name: is_incomplete
        description: >
          True when the loaded positions or votes stop early, so that the row covers the year only
          until `last_date`.
      - name: person_support
        description: The same share over all of the person's ids. It differs only for a party switcher.
