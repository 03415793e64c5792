seeds:
  - name: printed_types
    description: >
      One row per type of member in table 8 of Waugh et al., "Party Polarization in Congress: A
      Network Science Approach". Figures are text, to keep their precision.
    config:
      column_types:
        observations: varchar
        legislators: varchar
        percent_democrat: varchar
        percent_republican: varchar
        percent_in_majority: varchar
        mean_party_unity: varchar
        sd_party_unity: varchar
        mean_seniority: varchar
        sd_seniority: varchar
        mean_previous_margin: varchar
        sd_previous_margin: varchar
        mean_extremity: varchar
        sd_extremity: varchar
        percent_success: varchar
    columns:
      - name: member_type
        description: The type, by the top and bottom tenths of both scores.
      - name: observations
        description: Members, once per House.
      - name: legislators
        description: Distinct members.
      - name: percent_democrat
        description: Percentage who are Democrats.
      - name: percent_republican
        description: Percentage who are Republicans.
      - name: percent_in_majority
        description: Percentage in the majority party.
      - name: mean_party_unity
        description: Mean of party unity.
      - name: sd_party_unity
        description: Standard deviation of party unity.
      - name: mean_seniority
        description: Mean of Congresses served.
      - name: sd_seniority
        description: Standard deviation of Congresses served.
      - name: mean_previous_margin
        description: Mean of the victory margin.
      - name: sd_previous_margin
        description: Standard deviation of the victory margin.
      - name: mean_extremity
        description: Mean of the absolute first DW-NOMINATE score.
      - name: sd_extremity
        description: Standard deviation of the absolute first DW-NOMINATE score.
      - name: percent_success
        description: Percentage re-elected.
