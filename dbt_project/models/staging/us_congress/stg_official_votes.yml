models:
  - name: stg_official_votes
    description: One row per member in an election of a Speaker, from the Clerk's record.
