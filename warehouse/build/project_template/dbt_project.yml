name: my_project
profile: rollcall

flags:
  send_anonymous_usage_stats: false

models:
  my_project:
    +materialized: table
    +persist_docs: {relation: true, columns: true}
