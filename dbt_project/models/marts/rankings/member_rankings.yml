models:
  - name: member_rankings
    description: >
      One row per term, chamber and person who cast at least the min_participation setting's
      share of the contested votes. Everyone is scored on all contested roll calls, with a missed
      vote counted as what their other votes lead one to expect. A chamber that is partly
      loaded or has barely begun has no rows. Rank with this table, not with member_scores.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, person_id]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: caucus_party, data_type: varchar, description: '{{ doc("caucus_party") }}'}
      - {name: caucus_party_code, data_type: integer, description: '{{ doc("caucus_party_code") }}'}
      - name: is_switcher
        data_type: boolean
        description: >
          True for a person who voted under two party labels in this chamber. Party and caucus are
          then those under which they cast most contested votes.
      - {name: contested_votes, data_type: integer, description: '{{ doc("contested_votes") }}'}
      - {name: participation, data_type: double, description: '{{ doc("participation") }}'}
      - name: community
        data_type: integer
        description: >
          Community in the network of ranked people, 1 for the largest. It can differ from that in
          member_scores.
      - name: divisiveness
        data_type: double
        description: >
          unadjusted_divisiveness on a scale that does not depend on the chamber's size. About 1 in
          two equal blocs that never agree. It leans to the minority party. Null with under 4
          people.
      - name: unadjusted_divisiveness
        data_type: double
        description: >
          Length of the person's node vector in the network of ranked people, on the scale of
          member_scores.
      - name: solidarity
        data_type: double
        description: >
          Cosine between the person's node vector and their community's, in the network of ranked
          people. Null with one community.
      - name: centrality
        data_type: double
        description: >
          Bonacich power centrality in the contested agreement of ranked people; the mean square is
          1. It favours the majority and is not influence: compare within a party.
      - name: bipartisanship
        data_type: double
        description: >
          Share of the other main caucus's contested votes that matched the person's own, 0-1, among
          ranked people. A tactical vote counts as missed. A switcher's other caucus changes with
          the switch. Null outside the two main caucuses.
      - name: divisiveness_party_percentile
        data_type: double
        description: >
          Percentile of divisiveness within the person's caucus, 0 for the lowest to 100 for the
          highest. Null in a caucus with under 5 scores.
      - name: solidarity_party_percentile
        data_type: double
        description: >
          Percentile of solidarity within the person's caucus, 0 for the lowest to 100 for the
          highest. Null in a caucus with under 5 scores.
      - name: centrality_party_percentile
        data_type: double
        description: >
          Percentile of centrality within the person's caucus, 0 for the lowest to 100 for the
          highest. Null in a caucus with under 5 scores.
      - name: bipartisanship_party_percentile
        data_type: double
        description: >
          Percentile of bipartisanship within the person's caucus, 0 for the lowest to 100 for the
          highest. Null in a caucus with under 5 scores.
      - {name: is_incomplete, data_type: boolean, description: '{{ doc("is_incomplete") }}'}

unit_tests:
  - name: nobody_is_ranked_in_a_chamber_with_too_few_votes
    model: member_rankings
    given:
      - input: ref('int_person_ballots')
        rows: &both_chambers
          - {congress: 1, chamber: Lower, person_id: A}
          - {congress: 1, chamber: Upper, person_id: B}
      - input: ref('int_ranking_fits')
        rows: *both_chambers
      - input: ref('int_vote_coverage')
        rows:
          - {congress: 1, chamber: Lower, has_enough_votes: false}
          - {congress: 1, chamber: Upper, has_enough_votes: true}
    expect:
      rows:
        - {chamber: Upper, person_id: B}
