models:
  - name: party_defections
    description: >
      One row per position taken against the majority of the party that the member caucuses with,
      except tactical votes and those for Speaker. A roll call without `has_votes` has no rows.
    config:
      materialized: rollcall_view
      tags: [us_columns]
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, data_type: integer, description: '{{ doc("rollnumber") }}'}
      - {name: date, data_type: date, description: '{{ doc("date") }}'}
      - {name: bill_number, data_type: varchar, description: '{{ doc("bill_number") }}'}
      - {name: question, data_type: varchar, description: '{{ doc("question") }}'}
      - {name: description, data_type: varchar, description: '{{ doc("description") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: caucus_party, data_type: varchar, description: '{{ doc("caucus_party") }}'}
      - name: position
        data_type: varchar
        description: The member's `yea` or `nay`, after `paired` or `announced` if it was not cast.
      - name: party_yeas
        data_type: integer
        description: Yeas of the members who bear the caucus party's label.
      - name: party_nays
        data_type: integer
        description: Nays of the members who bear the caucus party's label.
      - {name: is_party_unity, data_type: boolean, description: '{{ doc("is_party_unity") }}'}
      - {name: is_paired, data_type: boolean, description: '{{ doc("is_paired") }}'}
      - {name: bill_id, data_type: varchar, description: '{{ doc("bill_id") }}'}
      - name: vote_type
        data_type: varchar
        description: The roll call's type, as in `rollcalls`.
      - {name: is_final_vote, data_type: boolean, description: '{{ doc("is_final_vote") }}'}
