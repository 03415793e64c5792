models:
  - name: ideal_points
    description: >
      One row per Congress, chamber and member with a vote that counts, with their W-NOMINATE ideal
      point in the unit circle. Each chamber is scaled alone, so points do not compare across
      chambers or Congresses.
    config:
      materialized: rollcall_view
      meta: {depth: full}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - name: dim1
        description: >
          The chamber's main line of division, -1 to 1. Democrats and their forerunners are on
          average lower than the rest.
      - name: dim2
        description: >
          The second line of division, -1 to 1. Southern members are on average higher than the
          rest.
      - {name: scaled_votes, description: '{{ doc("scaled_votes") }}'}
      - {name: classification_errors, description: '{{ doc("classification_errors") }}'}
      - {name: correct_classification, description: '{{ doc("correct_classification") }}'}
      - {name: apre, description: '{{ doc("apre") }}'}
      - {name: gmp, description: '{{ doc("gmp") }}'}
      - {name: skip_reason, description: '{{ doc("scaling_skip_reason") }}'}
