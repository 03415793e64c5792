seeds:
  - name: printed_communities
    description: >
      One row per community in table 5 of Waugh et al., "Party Polarization in Congress: A Network
      Science Approach", and of the 13th and 18th Congresses in its section 7.4. Figures are text,
      to keep their precision, with dropped trailing zeros restored.
    config:
      column_types:
        size: varchar
        percent: varchar
        mean_divisiveness: varchar
        sd_divisiveness: varchar
        mean_solidarity: varchar
        sd_solidarity: varchar
        congress: integer
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: congress, description: '{{ doc("congress") }}'}
      - name: community
        description: Its number in the table.
      - name: size
        description: Members.
      - name: percent
        description: Percentage of the chamber.
      - name: mean_divisiveness
        description: Mean of its members' divisiveness.
      - name: sd_divisiveness
        description: Standard deviation of its members' divisiveness.
      - name: mean_solidarity
        description: Mean of its members' solidarity.
      - name: sd_solidarity
        description: Standard deviation of its members' solidarity.
