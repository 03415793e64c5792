models:
  - name: blocs
    description: >
      One row per bloc: a chain of communities, or of factions, that share their people and their
      label across the terms of a chamber.
    data_tests:
      - primary_key:
          arguments: {columns: [bloc_id]}
    columns:
      - {name: bloc_id, data_type: varchar, description: '{{ doc("bloc_id") }}'}
      - {name: level, data_type: varchar, description: '{{ doc("bloc_level") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("bloc_label") }}'}
      - name: bloc_name
        data_type: varchar
        description: The label with the year in which its first term opened.
      - {name: leading_party_code, data_type: integer, description: '{{ doc("bloc_leading_party_code") }}'}
      - {name: leading_party, data_type: varchar, description: '{{ doc("bloc_leading_party") }}'}
      - name: first_congress
        data_type: smallint
        description: The first loaded term in which it appears.
      - name: last_congress
        data_type: smallint
        description: The latest loaded term in which it appears.
      - name: congresses
        data_type: integer
        description: The terms in which it appears. A bloc can lapse and return.
      - name: peak_size
        data_type: integer
        description: Its most regular voters in one term.
      - name: people
        data_type: integer
        description: Everyone who ever belonged to it.
