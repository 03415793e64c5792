models:
  - name: party_defections
    description: >
      One row per vote cast against the majority of the party that the member caucuses with. Filter
      it by Congress and chamber.
    config:
      materialized: rollcall_view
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
        description: The member's vote, `yea` or `nay`.
      - name: party_yeas
        description: Yeas of the members who bear the caucus party's label.
      - name: party_nays
        description: Nays of the members who bear the caucus party's label.
      - {name: is_party_unity, description: '{{ doc("is_party_unity") }}'}
