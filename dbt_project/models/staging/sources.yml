# The loaders create these tables and comment on them. Our models are rebuilt when a table's rows
# change, or, where it has one, when the result of its `fingerprint` query does.
sources:
  - name: raw
    database: warehouse
    description: The loaded files, checked and typed.
    tables:
      - name: votes
        config:
          meta: {fingerprint: "select congress, part, digest from raw.parts where table_name = 'votes' and is_current"}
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
      - name: other_rollcalls
      - name: committee_votes

  - name: meta
    database: warehouse
    description: The warehouse's own state.
    tables:
      - name: settings
      - name: sources
        config:
          meta: {fingerprint: select bool_or(is_simulated) from meta.sources}
