models:
  - name: stg_jacobson_returns
    description: >
      One row per race in Jacobson's returns.
    columns:
      - {name: year, description: '{{ doc("election_year") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - name: district
        description: Number of the district in the source.
      - {name: winning_party, description: '{{ doc("election_party") }}'}
      - {name: has_democratic_incumbent, description: '{{ doc("has_democratic_incumbent") }}'}
      - {name: has_republican_incumbent, description: '{{ doc("has_republican_incumbent") }}'}
      - {name: margin, description: '{{ doc("election_margin") }}'}
      - {name: democratic_presidential_vote, description: '{{ doc("democratic_presidential_vote") }}'}
