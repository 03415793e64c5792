models:
  - name: surprising_votes
    description: >
      One row per person and vote, for the ten votes of a chamber, at most, that go furthest
      against the place in ideology_scores that they had at the time. Tactical votes are left out.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: surprise_rank, data_type: integer, description: 1 for the person's least expected vote.}
      - {name: rollnumber, data_type: integer, description: '{{ doc("rollnumber") }}'}
      - {name: position, data_type: varchar, description: "The side that the member took, such as yea, nay or paired nay."}
      - name: probability
        data_type: double
        description: >
          The model's chance of this vote, below 0.5. It is never below half of the member's
          off_axis_rate.
      - {name: date, data_type: date, description: '{{ doc("date") }}'}
      - {name: bill_number, data_type: varchar, description: '{{ doc("bill_number") }}'}
      - {name: question, data_type: varchar, description: '{{ doc("question") }}'}
      - {name: description, data_type: varchar, description: '{{ doc("description") }}'}
