models:
  - name: reelection_types
    description: >
      One row per method, outcome and type of member, and one of type `all` for everyone: Waugh et
      al.'s table 8.
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome, member_type]}
    columns:
      - {name: method, description: '{{ doc("method") }}'}
      - {name: outcome, description: '{{ doc("reelection_outcome") }}'}
      - {name: member_type, description: '{{ doc("member_type") }}'}
      - {name: observations, description: '{{ doc("member_congresses") }}'}
      - {name: legislators, description: '{{ doc("reelection_legislators") }}'}
      - name: percent_democrat
        description: Percentage who are Democrats.
      - name: percent_republican
        description: Percentage who are Republicans.
      - name: percent_in_majority
        description: Percentage in the majority party.
      - name: mean_party_unity
        description: Mean of party unity, in percent.
      - name: sd_party_unity
        description: Standard deviation of party unity, in percent.
      - name: mean_seniority
        description: Mean of Congresses served.
      - name: sd_seniority
        description: Standard deviation of Congresses served.
      - name: mean_previous_margin
        description: Mean of the previous margin, in points.
      - name: sd_previous_margin
        description: Standard deviation of the previous margin, in points.
      - name: mean_extremity
        description: Mean of the absolute DW-NOMINATE first dimension.
      - name: sd_extremity
        description: Standard deviation of the absolute DW-NOMINATE first dimension.
      - name: mean_participation
        description: Mean of participation, 0-1.
      - name: sd_participation
        description: Standard deviation of participation, 0-1.
      - name: percent_success
        description: Percentage who returned or won, as `outcome` says.
