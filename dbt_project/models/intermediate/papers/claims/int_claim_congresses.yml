models:
  - name: int_claim_congresses
    description: >
      One row per scope and chamber with a network. The other columns are those of
      `int_congress_series`, with the printed switches in both scopes of the paper's sample.
    columns:
      - name: method
        description: The scope again, under the name by which `int_claim_fits` tracks changed parts.
      - name: lopsided_cutoff
        description: The smallest minority that counts, as a share.
      - name: has_swing_community
        description: The third community is at least the gap between the two largest.
      - name: third_community_share
        description: The third community's share of the members, or 0.
      - name: is_majority_switch
        description: Whether the majority is new in this Congress.
      - name: max_modularity_squared
        description: Its square.
      - name: community_count
        description: Number of communities; in the replication, null past Waugh et al.'s sample.
      - name: has_three_communities
        description: Whether there are three or more.
      - name: wnominate_distance
        description: Distance between the main parties' mean W-NOMINATE points.
      - name: wnominate_distance_squared
        description: Its square.
      - name: dw_nominate_distance
        description: Distance between the main parties' mean DW-NOMINATE points.
      - name: dw_nominate_distance_squared
        description: Its square.
      - name: is_divided_government
        description: Whether either chamber's majority opposes the president.
      - name: is_midterm
        description: Whether the Congress was elected in the middle of a president's term.
      - name: gdp_change
        description: Change in nominal GDP over the two years to the next election, in billions of dollars.
      - name: cpi_change
        description: Change in the consumer price index over those years.
      - name: debt_change
        description: Change in debt over those years, in percentage points of GDP.
      - name: seat_advantage
        description: The majority's share of the seats, less one half.
      - name: is_republican_majority
        description: Whether the Republicans held the majority.
