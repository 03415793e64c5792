models:
  - name: rollcall_topics
    description: >
      One row per roll call, scheme and topic. Where a chamber has a scheme, a roll call with no
      row is on none of its topics.
    config:
      materialized: rollcall_view
      meta: {depth: core}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, scheme, topic]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: rollnumber, description: '{{ doc("rollnumber") }}'}
      - name: scheme
        description: >
          The list that the topic is from, such as `clausen`, `crs_policy_area` or one of your
          own.
      - name: topic
        description: The topic, as its source spells it.
      - name: is_from_bill
        description: >
          True when the roll call has no topic of its own in the scheme, and takes its bill's.
