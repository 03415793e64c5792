models:
  - name: pivots
    description: >
      One row per term, chamber, role and person who may have held it: whose vote completes a
      coalition, when those seated at one time are lined up by ideology_scores. That is this
      term's order. gridlock_intervals uses DW-NOMINATE's, which is a whole career's.
    config:
      meta: {congress_only: false}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, role, person_id]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: role
        data_type: varchar
        description: >
          median; filibuster, who completes cloture for the president's side; or veto, who
          completes the two thirds that override the president.
      - {name: icpsr, data_type: integer, description: "The person's id. Of a switcher's two, the one under which they held the role the most."}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - name: probability
        data_type: double
        description: >
          Chance that the person held the role at a roll call picked at random. A role's chances
          add up to 1.
      - {name: share, data_type: varchar, description: "The share of those seated that is needed: 1/2, 3/5 or 2/3."}
      - name: counted_from
        data_type: varchar
        description: >
          The end at which the coalition starts: left or right. Null for a median that two middle
          members would share.
      - {name: cloture_base, data_type: varchar, description: '{{ doc("cloture_base") }}'}
      - {name: scale, data_type: varchar, description: "The scale that lines the members up: always ideology_scores."}
