models:
  - name: reelection_sample
    description: >
      One row per method, outcome and House member from the 56th Congress on (to the 103rd under
      `replication`): the data of the re-election models and of Waugh et al.'s figure 5. Filter on
      `method` and `outcome`.
    config:
      materialized: rollcall_view
    data_tests:
      - primary_key:
          arguments: {columns: [method, outcome, congress, person_id]}
    columns:
      - {name: method, data_type: varchar, description: '{{ doc("method") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("reelection_outcome") }}'}
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - {name: district, data_type: smallint, description: '{{ doc("election_district") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: is_success, data_type: boolean, description: '{{ doc("is_success") }}'}
      - {name: divisiveness, data_type: double, description: '{{ doc("rescaled_divisiveness") }}'}
      - {name: solidarity, data_type: double, description: '{{ doc("solidarity") }}'}
      - {name: interaction, data_type: double, description: '{{ doc("interaction") }}'}
      - {name: participation, data_type: double, description: '{{ doc("participation") }}'}
      - name: is_regular
        data_type: boolean
        description: Whether participation reaches the setting `min_participation`, by default 0.5.
      - {name: max_modularity, data_type: double, description: '{{ doc("max_modularity") }}'}
      - name: is_presidential_year
        data_type: boolean
        description: Whether the election that ends this Congress is also for president.
      - name: is_divided_government
        data_type: boolean
        description: Whether government was divided, as in `chambers`.
      - name: extremity
        data_type: double
        description: Absolute value of the DW-NOMINATE first dimension.
      - name: is_democrat
        data_type: boolean
        description: True for a Democrat, false for a Republican, null for anyone else.
      - name: is_majority
        data_type: boolean
        description: Whether the member has the majority party's label.
      - name: seniority
        data_type: integer
        description: Congresses served, as in `members`.
      - name: party_unity
        data_type: double
        description: Party unity, in percent.
      - {name: previous_margin, data_type: double, description: '{{ doc("previous_margin") }}'}
      - name: democrat_x_presidential_vote
        data_type: double
        description: For a Democrat, the district's Democratic percentage for president; 0 for a Republican.
      - name: republican_x_presidential_vote
        data_type: double
        description: For a Republican, the district's Democratic percentage for president; 0 for a Democrat.
