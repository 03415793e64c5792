models:
  - name: party_defections
    description: >
      One row per position taken against the majority of the party that the member caucuses with,
      except tactical votes and those for Speaker. A roll call without `has_votes` has no rows.
    config:
      materialized: rollcall_view
      tags: [us_columns]
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - {name: date, description: '{{ doc("date") }}'}
      - {name: bill_number, description: '{{ doc("bill_number") }}'}
      - {name: question, description: '{{ doc("question") }}'}
      - {name: description, description: '{{ doc("description") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: caucus_party, description: '{{ doc("caucus_party") }}'}
      - name: position
        description: The member's `yea` or `nay`, after `paired` or `announced` if it was not cast.
      - name: party_yeas
        description: Yeas of the members who bear the caucus party's label.
      - name: party_nays
        description: Nays of the members who bear the caucus party's label.
      - {name: is_party_unity, description: '{{ doc("is_party_unity") }}'}
      - {name: is_paired, description: '{{ doc("is_paired") }}'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - name: vote_type
        description: The roll call's type, as in `rollcalls`.
      - {name: is_final_vote, description: '{{ doc("is_final_vote") }}'}
