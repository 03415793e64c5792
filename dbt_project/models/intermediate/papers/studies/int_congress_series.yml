models:
  - name: int_congress_series
    description: >
      One row per method, Congress and chamber that the studies use: their observations over time.
      The replication takes its switches from the printed table 6.
    data_tests:
      - primary_key:
          arguments:
            columns: [method, congress, chamber]
    columns:
      - name: is_majority_switch
        description: Whether the majority is new in this Congress.
      - name: max_modularity_squared
        description: The square of max_modularity.
      - name: community_count
        description: Number of communities; in the replication, null past Waugh et al.'s sample.
      - name: has_three_communities
        description: Whether there are three or more.
      - name: wnominate_distance
        description: Distance between the main parties' mean W-NOMINATE points.
      - name: wnominate_distance_squared
        description: The square of wnominate_distance.
      - name: dw_nominate_distance
        description: Distance between the main parties' mean DW-NOMINATE points.
      - name: dw_nominate_distance_squared
        description: The square of dw_nominate_distance.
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
