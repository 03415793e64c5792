models:
  - name: election_matches
    description: >
      One row per source of election returns that overlaps the Houses loaded: how well it matches
      Voteview and the other sources.
    config:
      schema: meta
    data_tests:
      - primary_key:
          arguments: {columns: [source]}
    columns:
      - name: source
        data_type: varchar
        description: 'The returns: `king`, `jacobson` or `mit`.'
      - name: first_year
        data_type: smallint
        description: First election that filled a House that is loaded.
      - name: last_year
        data_type: smallint
        description: Last such election.
      - name: races
        data_type: bigint
        description: Races in those elections.
      - name: matched_races
        data_type: bigint
        description: >
          Races whose winner Voteview shows: by name for MIT, by district and party for the others.
      - name: match_rate
        data_type: double
        description: '`matched_races` over `races`, 0-1.'
      - name: members
        data_type: bigint
        description: Member-Congresses in the states and years that the source covers.
      - name: resolved_members
        data_type: bigint
        description: Those for whom it tells whether they won, lost or did not run.
      - name: compared_members
        data_type: bigint
        description: Those for whom another source tells it too.
      - name: disputed_members
        data_type: bigint
        description: Those on whom the sources disagree.
