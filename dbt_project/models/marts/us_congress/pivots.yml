models:
  - name: pivots
    description: >
      One row per Congress, chamber, role and member who may have held it: whose vote completes a
      coalition, when those seated at one time are lined up by ideology_scores.
    config:
      meta: {congress_only: false}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, role, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: role
        description: >
          median; filibuster, who completes cloture for the president's side; or veto, who
          completes the two thirds that override the president.
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - name: probability
        description: >
          Chance that the member held the role at a roll call picked at random. A role's chances
          add up to 1.
      - {name: share, description: "The share of those seated that is needed: 1/2, 3/5 or 2/3."}
      - name: counted_from
        description: >
          The end at which the coalition starts: left or right. Null for a median that two middle
          members would share.
