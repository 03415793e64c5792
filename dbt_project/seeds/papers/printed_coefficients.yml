seeds:
  - name: printed_coefficients
    description: >
      One row per term of each model in tables 1 and 2 of Waugh et al., "Party Polarization in
      Congress: A Network Science Approach". Figures are text, to keep their precision, with dropped
      trailing zeros restored. Table 2's misprint -0448 is read as -0.448.
    config:
      column_types: {estimate: varchar, std_error: varchar, significance: varchar}
    columns:
      - name: table_number
        description: 1 or 2.
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: model
        description: The model, as `replication.coefficients` names it.
      - name: term
        description: The term, or a count or variance of the model.
      - name: estimate
        description: The printed value.
      - name: std_error
        description: Its printed standard error.
      - name: significance
        description: The level that its stars claim, or null for none.
