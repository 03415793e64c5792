seeds:
  - name: law_names
    description: >
      One row per well-known law whose name Voteview's files do not give to its bill.
      Model-labelled.
    config:
      column_types: {congress: smallint, first_date: date}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: bill_id, description: '{{ doc("bill_id") }}'}
      - name: title
        description: The law's name.
      - name: first_date
        description: The day from which the bill held this law's text; null if it always did.
