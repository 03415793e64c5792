models:
  - name: int_ranking_fits
    description: One row per person in the network of those who voted regularly.
    config:
      materialized: per_chamber
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: icpsr
        data_type: integer
        description: The id under which the person cast most contested votes.
      - name: community
        data_type: integer
        description: >
          Community in the network of ranked people, 1 for the largest. It can differ from that in
          member_scores.
      - name: divisiveness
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
