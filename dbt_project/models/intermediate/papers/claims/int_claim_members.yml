models:
  - name: int_claim_members
    description: >
      One row per scope, House and member who ran again. The other columns are those of
      `studies.reelection_sample`, with divisiveness rescaled over the scope.
    columns:
      - name: method
        description: The scope again, under the name by which `int_claim_fits` tracks changed parts.
      - name: raw_divisiveness
        description: Divisiveness before rescaling.
      - name: member_type
        description: The type in Waugh et al.'s table 8, or null.
      - name: is_regular
        description: Whether participation reaches the setting `min_participation`, by default 0.5.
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
      - name: democrat_x_presidential_vote
        description: For a Democrat, the district's Democratic percentage for president; 0 for a Republican.
      - name: republican_x_presidential_vote
        description: For a Republican, the district's Democratic percentage for president; 0 for a Democrat.
