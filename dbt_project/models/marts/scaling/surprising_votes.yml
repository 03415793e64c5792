models:
  - name: surprising_votes
    description: >
      One row per person and vote, for the ten votes of a chamber, at most, that go furthest
      against the place in ideology_scores that they had at the time. Tactical votes are left out.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: surprise_rank, description: 1 for the person's least expected vote.}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: position, description: "The side that the member took, such as yea, nay or paired nay."}
      - name: probability
        description: >
          The model's chance of this vote, below 0.5. It is never below half of the member's
          off_axis_rate.
      - {name: date, description: '{{ doc("date") }}'}
      - {name: bill_number, description: '{{ doc("bill_number") }}'}
      - {name: question, description: '{{ doc("question") }}'}
      - {name: description, description: '{{ doc("description") }}'}
