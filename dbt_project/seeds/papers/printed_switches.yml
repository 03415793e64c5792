seeds:
  - name: printed_switches
    description: >
      One row per change of majority as printed, errors included, in table 6 of Waugh et al., "Party
      Polarization in Congress: A Network Science Approach". Only the replication uses it.
    config:
      column_types: {congress: smallint, election_year: smallint}
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: congress
        description: The first Congress of the new majority.
      - name: election_year
        description: Year of the election.
      - name: printed_old_party
        description: The table's "Old". From the 64th Senate on it is mostly the new majority.
      - name: printed_new_party
        description: The table's "New".
