models:
  - name: party_positions
    description: >
      One row per term, chamber and party label, with where its members stand on three scales.
      Only the nominate and nokken_poole columns compare over time. Delegates are left out, and so
      is a chamber that is only partly loaded.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: members, data_type: integer, description: "Ids that sat under this label, however briefly."}
      - {name: score_mean, data_type: double, description: "Mean of ideology_scores.score, on this chamber's own scale."}
      - {name: score_median, data_type: double, description: Median of ideology_scores.score.}
      - {name: score_spread, data_type: double, description: Standard deviation of ideology_scores.score.}
      - {name: rival_party, data_type: varchar, description: The largest other party.}
      - name: overlap
        data_type: double
        description: >
          Share of the party's members whose score lies past that of the rival party's nearest
          member, 0-1. Only members with min_participation count, in both parties.
      - {name: nominate_mean, data_type: double, description: Mean of Voteview's nominate_dim1.}
      - {name: nominate_median, data_type: double, description: Median of nominate_dim1.}
      - {name: nominate_spread, data_type: double, description: Standard deviation of nominate_dim1.}
      - {name: nokken_poole_mean, data_type: double, description: Mean of Voteview's nokken_poole_dim1.}
      - {name: nokken_poole_median, data_type: double, description: Median of nokken_poole_dim1.}
      - {name: nokken_poole_spread, data_type: double, description: Standard deviation of nokken_poole_dim1.}
      - {name: score_vintage, data_type: integer, description: '{{ doc("score_vintage") }}'}
