models:
  - name: reelection_types
    description: >
      One row per method, outcome and type of member, and one of type `all` for everyone: Waugh et
      al.'s table 8.
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome, member_type]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("reelection_outcome") }}'}
      - {name: member_type, data_type: varchar, description: '{{ doc("member_type") }}'}
      - {name: observations, data_type: integer, description: '{{ doc("member_congresses") }}'}
      - {name: legislators, data_type: integer, description: '{{ doc("reelection_legislators") }}'}
      - name: percent_democrat
        data_type: double
        description: Percentage who are Democrats.
      - name: percent_republican
        data_type: double
        description: Percentage who are Republicans.
      - name: percent_in_majority
        data_type: double
        description: Percentage in the majority party.
      - name: mean_party_unity
        data_type: double
        description: Mean of party unity, in percent.
      - name: sd_party_unity
        data_type: double
        description: Standard deviation of party unity, in percent.
      - name: mean_seniority
        data_type: double
        description: Mean of Congresses served.
      - name: sd_seniority
        data_type: double
        description: Standard deviation of Congresses served.
      - name: mean_previous_margin
        data_type: double
        description: Mean of the previous margin, in points.
      - name: sd_previous_margin
        data_type: double
        description: Standard deviation of the previous margin, in points.
      - name: mean_extremity
        data_type: double
        description: Mean of the absolute DW-NOMINATE first dimension.
      - name: sd_extremity
        data_type: double
        description: Standard deviation of the absolute DW-NOMINATE first dimension.
      - name: mean_participation
        data_type: double
        description: Mean of participation, 0-1.
      - name: sd_participation
        data_type: double
        description: Standard deviation of participation, 0-1.
      - name: percent_success
        data_type: double
        description: Percentage who returned or won, as `outcome` says.
