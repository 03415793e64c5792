seeds:
  - name: printed_examples
    description: >
      One row per member in table 9 of Waugh et al., "Party Polarization in Congress: A Network
      Science Approach". Figures are text, to keep their precision.
    config:
      column_types:
        divisiveness: varchar
        solidarity: varchar
        interaction: varchar
        congress: integer
        icpsr: integer
    columns:
      - name: member_type
        description: The type, by the top and bottom tenths of both scores.
      - {name: congress, description: '{{ doc("congress") }}'}
      - name: name
        description: The name as printed.
      - name: state
        description: The state as printed.
      - name: icpsr
        description: >
          Voteview's id for that name, state and House; model-labelled. Of the two Connerys, the one
          with the printed solidarity.
      - name: divisiveness
        description: Divisiveness, rescaled to 0-1.
      - name: solidarity
        description: Solidarity.
      - name: interaction
        description: Their product.
