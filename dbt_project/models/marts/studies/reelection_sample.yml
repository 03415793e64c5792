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
      - {name: method, description: '{{ doc("method") }}'}
      - {name: outcome, description: '{{ doc("reelection_outcome") }}'}
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: district, description: '{{ doc("election_district") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: is_success, description: '{{ doc("is_success") }}'}
      - {name: divisiveness, description: '{{ doc("rescaled_divisiveness") }}'}
      - {name: solidarity, description: '{{ doc("solidarity") }}'}
      - {name: interaction, description: '{{ doc("interaction") }}'}
      - {name: participation, description: '{{ doc("participation") }}'}
      - name: is_regular
        description: Whether participation reaches the setting `min_participation`, by default 0.5.
      - {name: max_modularity, description: '{{ doc("max_modularity") }}'}
      - name: is_presidential_year
        description: Whether the election that ends this Congress is also for president.
      - name: is_divided_government
        description: Whether government was divided, as in `chambers`.
      - name: extremity
        description: Absolute value of the DW-NOMINATE first dimension.
      - name: is_democrat
        description: True for a Democrat, false for a Republican, null for anyone else.
      - name: is_majority
        description: Whether the member has the majority party's label.
      - name: seniority
        description: Congresses served, as in `members`.
      - name: party_unity
        description: Party unity, in percent.
      - {name: previous_margin, description: '{{ doc("previous_margin") }}'}
      - name: democrat_x_presidential_vote
        description: For a Democrat, the district's Democratic percentage for president; 0 for a Republican.
      - name: republican_x_presidential_vote
        description: For a Republican, the district's Democratic percentage for president; 0 for a Democrat.
