models:
  - name: presidential_support
    description: >
      One row per member, president and calendar year in which the member voted on one of that
      president's positions.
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
