seeds:
  - name: states
    description: One row per state. Model-labelled.
    config:
      column_types: {state_icpsr: smallint, alphabetical_rank: smallint}
    columns:
      - {name: state, description: '{{ doc("state") }}'}
      - name: state_name
        description: Name of the state.
      - {name: state_icpsr, description: '{{ doc("state_icpsr") }}'}
      - name: alphabetical_rank
        description: Rank of the state's name among the 50, from 1 for Alabama.
      - name: region
        description: >
          `South`, or else `Northeast`, `Midwest` or `West` as the Census Bureau has them; Delaware,
          Maryland and West Virginia are Northeast.
      - name: is_south
        description: True for the eleven Confederate states, Kentucky and Oklahoma.
