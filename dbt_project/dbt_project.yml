name: rollcall
profile: rollcall
require-dbt-version: [">=1.11.0", "<1.12.0"]

flags:
  send_anonymous_usage_stats: false

query-comment: null

on-run-start: "{{ rollcall.start_build() }}"
on-run-end: "{{ rollcall.finish_build(results) }}"

seeds:
  +schema: seeds
  +persist_docs: {relation: true, columns: true}

models:
  # A model in none of the folders below, such as your own, is a stock dbt table in `main`.
  +materialized: table
  +persist_docs: {relation: true, columns: true}
  rollcall:
    staging:
      +schema: staging
      +materialized: rollcall_view
      us_congress: &federal
        +meta:
          congress_only: It is about the presidents, elections or federal rules of the United States.
    intermediate:
      +schema: intermediate
      +materialized: rollcall_table
      +meta: {depth: standard}
      votes:
        +meta: {depth: core}
      networks:
        +meta: {depth: core}
      us_congress: *federal
      papers: &papers
        +meta: {congress_only: It belongs to two papers on the national legislature of the United States.}
    marts:
      +materialized: rollcall_table
      +meta: {depth: standard}
      core:
        +meta: {depth: core}
      us_congress: *federal
      studies:
        <<: *papers
        +schema: studies
      replication:
        <<: *papers
        +schema: replication
    meta:
      +schema: meta
      +materialized: rollcall_table
