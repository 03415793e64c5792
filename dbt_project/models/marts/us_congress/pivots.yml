models:
  - name: pivots
    description: >
      One row per Congress, chamber, role and person who may have held it: whose vote completes a
      coalition, when those seated at one time are lined up by ideology_scores. That is this
      term's order. gridlock_intervals uses DW-NOMINATE's, which is a whole career's.
    config:
      meta: {congress_only: false}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, role, person_id]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: role
        description: >
          median; filibuster, who completes cloture for the president's side; or veto, who
          completes the two thirds that override the president.
      - {name: icpsr, description: "The person's id. Of a switcher's two, the one under which they held the role the most."}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - name: probability
        description: >
          Chance that the person held the role at a roll call picked at random. A role's chances
          add up to 1.
      - {name: share, description: "The share of those seated that is needed: 1/2, 3/5 or 2/3."}
      - name: counted_from
        description: >
          The end at which the coalition starts: left or right. Null for a median that two middle
          members would share.
      - {name: cloture_base, description: '{{ doc("cloture_base") }}'}
      - {name: scale, description: "The scale that lines the members up: always ideology_scores."}
