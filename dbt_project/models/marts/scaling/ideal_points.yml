models:
  - name: ideal_points
    description: >
      One row per term, chamber and member with a vote that counts, with their W-NOMINATE ideal
      point in the unit circle. Each chamber is scaled alone, so points do not compare across
      chambers or terms.
    config:
      materialized: rollcall_view
      meta: {depth: full}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - name: dim1
        data_type: double
        description: >
          The chamber's main line of division, -1 to 1. Democrats and their forerunners are on
          average lower than the rest.
      - name: dim2
        data_type: double
        description: >
          The second line of division, -1 to 1. Southern members are on average higher than the
          rest.
      - {name: scaled_votes, data_type: integer, description: '{{ doc("scaled_votes") }}'}
      - {name: classification_errors, data_type: integer, description: '{{ doc("classification_errors") }}'}
      - {name: correct_classification, data_type: double, description: '{{ doc("correct_classification") }}'}
      - {name: apre, data_type: double, description: '{{ doc("apre") }}'}
      - {name: gmp, data_type: double, description: '{{ doc("gmp") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("scaling_skip_reason") }}'}
