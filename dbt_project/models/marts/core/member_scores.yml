models:
  - name: member_scores
    description: >
      One row per term, chamber and id in the network, with the papers' own scores.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: community, description: '{{ doc("community") }}'}
      - {name: divisiveness, description: '{{ doc("divisiveness") }}'}
      - {name: solidarity, description: '{{ doc("solidarity") }}'}
      - {name: contested_votes, description: '{{ doc("contested_votes") }}'}
      - {name: participation, description: '{{ doc("participation") }}'}
      - {name: party_unity, description: '{{ doc("party_unity") }}'}
      - name: unity_votes
        description: Party-unity roll calls on which the member voted yea or nay.
      - {name: attendance, description: '{{ doc("attendance") }}'}
      - {name: presidential_support, description: '{{ doc("presidential_support") }}'}
      - {name: presidential_votes, description: '{{ doc("presidential_votes") }}'}
      - {name: centrality, description: '{{ doc("centrality") }}'}
      - name: community_stability
        description: >
          Share of the resamples of the roll calls in which the member stays with their community,
          0-1. A resample with none of their votes counts against them.
      - name: mean_agreement
        description: >
          Mean of the member's agreement with each colleague with whom they shared a vote, over all
          roll calls (0-1).
      - name: own_party_agreement
        description: >
          Mean agreement with the others in the member's caucus, over all roll calls (0-1). Null for
          a member alone in theirs.
      - name: other_party_agreement
        description: Mean agreement with those outside the member's caucus, over all roll calls (0-1).
      - name: is_regular
        description: >
          Whether the person cast enough of the contested votes to be ranked, by the settings
          min_participation and min_votes. An absentee's scores rest on few votes.
      - {name: is_support_incomplete, description: '{{ doc("is_support_incomplete") }}'}
