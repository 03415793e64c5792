models:
  - name: blocs
    description: >
      One row per bloc: a chain of communities, or of factions, that share their people and their
      label across the Congresses of a chamber.
    data_tests:
      - primary_key:
          arguments: {columns: [bloc_id]}
    columns:
      - {name: bloc_id, description: '{{ doc("bloc_id") }}'}
      - {name: level, description: '{{ doc("bloc_level") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: label, description: '{{ doc("bloc_label") }}'}
      - name: bloc_name
        description: The label with the year in which its first Congress opened.
      - {name: leading_party_code, description: '{{ doc("bloc_leading_party_code") }}'}
      - {name: leading_party, description: '{{ doc("bloc_leading_party") }}'}
      - name: first_congress
        description: The first loaded Congress in which it appears.
      - name: last_congress
        description: The latest loaded Congress in which it appears.
      - name: congresses
        description: The Congresses in which it appears. A bloc can lapse and return.
      - name: peak_size
        description: Its most regular voters in one Congress.
      - name: people
        description: Everyone who ever belonged to it.
