models:
  - name: int_speaker_votes
    description: One row per member in an election of a Speaker, with their choice in words.
    config:
      meta: {depth: core}
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber, icpsr]}
