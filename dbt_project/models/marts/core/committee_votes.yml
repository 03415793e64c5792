models:
  - name: committee_votes
    description: One row per member's vote on a roll call of other_rollcalls. No measure counts these.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollcall_id, description: '{{ doc("rollcall_id") }}'}
      - {name: kind, description: '{{ doc("kind") }}'}
      - {name: date, description: '{{ doc("date") }}'}
      - {name: bill_number, description: '{{ doc("bill_number") }}'}
      - {name: question, description: '{{ doc("question") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: position, description: '{{ doc("position") }}'}
