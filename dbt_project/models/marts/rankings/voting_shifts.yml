models:
  - name: voting_shifts
    description: >
      One row per person and change in how they voted within a term and chamber, beyond what
      like-minded members of their party did. Only the roll calls on which the party's majority
      opposed the majority of everyone else count, and no tactical vote does.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, person_id, rollnumber]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - name: caucus_party
        data_type: varchar
        description: >
          The party compared with: the person's caucus at their first vote in this chamber and
          term.
      - name: is_switcher
        data_type: boolean
        description: True for a person who voted under two party labels in this chamber.
      - name: rollnumber
        data_type: integer
        description: The person's first counted roll call after the shift.
      - name: date
        data_type: date
        description: Date of that roll call, where dates are loaded.
      - name: earliest_rollnumber
        data_type: integer
        description: Lower limit of a 95% interval for rollnumber.
      - name: earliest_date
        data_type: date
        description: Date of earliest_rollnumber.
      - name: latest_rollnumber
        data_type: integer
        description: Upper limit of a 95% interval for rollnumber.
      - name: latest_date
        data_type: date
        description: Date of latest_rollnumber.
      - name: votes_before
        data_type: integer
        description: >
          Counted votes since the term opened, or since the person's previous shift in it.
      - name: votes_after
        data_type: integer
        description: Counted votes until the term ended, or until the person's next shift in it.
      - name: loyalty_before
        data_type: double
        description: Share of votes_before that were cast with the party, 0-1.
      - name: loyalty_after
        data_type: double
        description: Share of votes_after that were cast with the party, 0-1.
      - name: party_loyalty_before
        data_type: double
        description: The whole party's mean loyalty on the roll calls of votes_before, 0-1.
      - name: party_loyalty_after
        data_type: double
        description: The whole party's mean loyalty on the roll calls of votes_after, 0-1.
      - name: p_value
        data_type: double
        description: >
          The chance of so strong a shift, on any date and by anyone in the chamber, if nobody had
          changed. At most 0.025.
