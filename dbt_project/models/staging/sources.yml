# The loaders create these tables and comment on them.
sources:
  - name: raw
    database: warehouse
    description: The loaded files, checked and typed.
    tables:
      - name: votes
      - name: members
      - name: rollcalls
      - name: parties
      - name: legislators
      - name: economy
      - name: king_returns
      - name: king_exceptions
      - name: jacobson_returns
      - name: mit_returns
      - name: official_rollcalls
      - name: official_votes
      - name: topics
      - name: partial_chambers
      - name: legislature
      - name: terms
      - name: governments
      - name: rollcall_bills
      - name: other_rollcalls
      - name: committee_votes
      - name: bills
      - name: bill_history

  - name: meta
    database: warehouse
    description: The warehouse's own state.
    tables:
      - name: settings
      - name: sources
