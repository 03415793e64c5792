models:
  - name: stg_mit_returns
    description: >
      One row per candidate and round of a general election in the MIT Election Lab's returns. A
      special election counts only where the district had no regular one.
    columns:
      - {name: year, description: '{{ doc("election_year") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: district, description: '{{ doc("election_district") }}'}
      - name: is_runoff
        description: Whether the round is a runoff.
      - name: candidate
        description: Name as the source writes it.
      - name: party
        description: '`Democrat`, `Republican` or `Other`, by the line with the most votes.'
      - name: votes
        description: Votes on all party lines.
