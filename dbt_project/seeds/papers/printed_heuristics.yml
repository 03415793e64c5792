seeds:
  - name: printed_heuristics
    description: >
      One row per chamber and heuristic in tables 3 and 4 of Waugh et al., "Party Polarization in
      Congress: A Network Science Approach".
    config:
      column_types: {best: varchar, used: varchar, congresses: varchar}
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: heuristic_number, description: '{{ doc("heuristic_number") }}'}
      - name: best
        description: Congresses in which it found the best partition.
      - name: used
        description: Congresses in which the paper used its partition.
      - name: congresses
        description: >
          Those Congresses, as numbers and ranges. The Senate misprint "97, 97-101" is read as 97-99
          and 101, which fits table 3.
