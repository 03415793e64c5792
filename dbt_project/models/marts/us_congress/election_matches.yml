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
        description: 'The returns: `king`, `jacobson` or `mit`.'
      - name: first_year
        description: First election that filled a House that is loaded.
      - name: last_year
        description: Last such election.
      - name: races
        description: Races in those elections.
      - name: matched_races
        description: >
          Races whose winner Voteview shows: by name for MIT, by district and party for the others.
      - name: match_rate
        description: '`matched_races` over `races`, 0-1.'
      - name: members
        description: Member-Congresses in the states and years that the source covers.
      - name: resolved_members
        description: Those for whom it tells whether they won, lost or did not run.
      - name: compared_members
        description: Those for whom another source tells it too.
      - name: disputed_members
        description: Those on whom the sources disagree.
