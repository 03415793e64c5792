seeds:
  - name: printed_statements
    description: >
      One row per figure or finding stated in the text, captions and small tables of Waugh et al.,
      "Party Polarization in Congress: A Network Science Approach", or of Sinclair et al.,
      "Agreement Scores, Ideal Points, and Legislative Polarization". Turning a sentence into an
      inequality is model-labelled.
    config:
      column_types: {printed: varchar, first_congress: integer, last_congress: integer}
    columns:
      - name: paper
        description: First author.
      - {name: section, description: '{{ doc("claim_section") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: first_congress
        description: The first Congress that must be loaded to check it.
      - name: last_congress
        description: The last Congress that must be loaded to check it.
      - name: figure
        description: The name that joins a printed figure to the computed one, within a chamber.
      - {name: printed, description: '{{ doc("claim_printed") }}'}
      - {name: is_headline, description: '{{ doc("claim_is_headline") }}'}
      - {name: claim, description: '{{ doc("claim_text") }}'}
      - name: note
        description: What to know when reading the verdict.
