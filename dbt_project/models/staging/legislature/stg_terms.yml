models:
  - name: stg_terms
    description: One row per Congress with members or roll calls loaded.
    config:
      materialized: rollcall_table
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: label, description: '{{ doc("term_label") }}'}
      - {name: start_year, description: '{{ doc("start_year") }}'}
      - {name: start_date, description: '{{ doc("term_start_date") }}'}
      - {name: end_date, description: '{{ doc("term_end_date") }}'}
      - name: earliest_end
        description: A chamber whose last vote is before this day has not finished the term.
      - name: is_past
        description: Whether history knows the term to be over.
      - name: term_index
        description: A number that rises by 1 from each term to the next.
