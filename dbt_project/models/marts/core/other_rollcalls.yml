models:
  - name: other_rollcalls
    description: >
      One row per roll call that is no recorded vote of one whole chamber, such as a committee's.
      No measure counts these.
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
      - {name: description, description: '{{ doc("description") }}'}
      - {name: recorded_yeas, description: 'Yeas, as the source gives them.'}
      - {name: recorded_nays, description: 'Nays, as the source gives them.'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - {name: source_url, description: "The roll call's page at the source."}
