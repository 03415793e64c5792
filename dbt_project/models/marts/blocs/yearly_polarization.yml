models:
  - name: yearly_polarization
    description: >
      One row per Congress, chamber and calendar year with a dated roll call. A year in which two
      Congresses voted has a row for each.
    config:
      materialized: per_chamber
      meta:
        skips:
          - where: max_modularity is null
            reason: '{year} has too little to measure. Contested roll calls: {contested_rollcalls}.'
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, year]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: year
        data_type: smallint
        description: The calendar year.
      - name: first_date
        data_type: date
        description: The day of the year's first roll call.
      - name: last_date
        data_type: date
        description: The day of the year's last roll call.
      - name: contested_rollcalls
        data_type: integer
        description: Contested roll calls in the year.
      - name: network_size
        data_type: integer
        description: Members with a tie on those roll calls.
      - name: max_modularity
        data_type: double
        description: >
          The greatest modularity found on the year's contested roll calls. Null if there were under
          20.
      - name: party_modularity
        data_type: double
        description: The modularity of the party labels in the same network.
      - name: community_count
        data_type: integer
        description: Communities in the best partition found.
