models:
  - name: party_positions
    description: >
      One row per Congress, chamber and party label, with where its members stand on three scales.
      Only the nominate and nokken_poole columns compare over time. Delegates are left out, and so
      is a chamber that is only partly loaded.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: members, description: "Ids that sat under this label, however briefly."}
      - {name: score_mean, description: "Mean of ideology_scores.score, on this chamber's own scale."}
      - {name: score_median, description: Median of ideology_scores.score.}
      - {name: score_spread, description: Standard deviation of ideology_scores.score.}
      - {name: rival_party, description: The largest other party.}
      - name: overlap
        description: >
          Share of the party's members whose score lies past that of the rival party's nearest
          member, 0-1. Only members with min_participation count, in both parties.
      - {name: nominate_mean, description: Mean of Voteview's nominate_dim1.}
      - {name: nominate_median, description: Median of nominate_dim1.}
      - {name: nominate_spread, description: Standard deviation of nominate_dim1.}
      - {name: nokken_poole_mean, description: Mean of Voteview's nokken_poole_dim1.}
      - {name: nokken_poole_median, description: Median of nokken_poole_dim1.}
      - {name: nokken_poole_spread, description: Standard deviation of nokken_poole_dim1.}
      - {name: score_vintage, description: '{{ doc("score_vintage") }}'}
