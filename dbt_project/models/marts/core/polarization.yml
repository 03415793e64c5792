models:
  - name: polarization
    description: >
      One row per term and chamber with votes: how sharply it divides into voting blocs.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
      - holds:
          name: no_party_split_beats_the_maximum
          arguments:
            condition: party_modularity <= max_modularity + 1e-12 and max_modularity between 0 and 1
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: network_size, description: '{{ doc("network_size") }}'}
      - {name: contested_rollcalls, description: '{{ doc("contested_rollcalls") }}'}
      - {name: max_modularity, description: '{{ doc("max_modularity") }}'}
      - {name: party_modularity, description: '{{ doc("party_modularity") }}'}
      - {name: party_share, description: '{{ doc("party_share") }}'}
      - {name: community_count, description: '{{ doc("community_count") }}'}
      - {name: votes_through, description: '{{ doc("votes_through") }}'}
      - {name: is_in_session, description: '{{ doc("is_in_session") }}'}
      - {name: is_incomplete, description: '{{ doc("is_incomplete") }}'}
      - {name: is_partial, description: '{{ doc("is_partial") }}'}
      - {name: is_comparable, description: '{{ doc("is_comparable") }}'}
      - {name: modularity_low, description: '{{ doc("modularity_low") }}'}
      - {name: modularity_high, description: '{{ doc("modularity_high") }}'}
      - {name: modularity_std_error, description: '{{ doc("modularity_std_error") }}'}
      - {name: modularity_upper_bound, description: '{{ doc("modularity_upper_bound") }}'}
      - {name: is_proven_optimal, description: '{{ doc("is_proven_optimal") }}'}
      - name: party_mean_gap
        description: >
          Gap between the two main parties' means on DW-NOMINATE's first dimension: Voteview's
          measure of polarization.
      - name: dw_nominate_distance
        description: >
          Distance in two dimensions between the mean DW-NOMINATE scores of the two main parties, by
          party label.
      - name: nokken_poole_distance
        description: >
          Distance in two dimensions between the mean Nokken-Poole scores of the two main parties,
          by party label.
      - name: wnominate_distance
        description: >
          Distance in two dimensions between the mean W-NOMINATE points of the two main parties, by
          party label, on the chamber's own scale. Needs depth `full`.
      - name: caucus_modularity
        description: >
          Modularity of the partition by caucus: party_modularity with independents in the party
          that they caucus with. Null at core depth.
      - name: legislation_rollcalls
        description: >
          Contested roll calls on anything but a nomination or cloture on one. Null where vote types
          are unknown, and at core depth.
      - name: nomination_share
        description: >
          Share of the contested roll calls that were on a nomination or cloture on one, 0-1. Null
          where vote types are unknown, and at core depth.
      - name: legislation_modularity
        description: >
          max_modularity without nominations and cloture on them. Null where vote types are unknown,
          and at core depth.
      - name: legislation_modularity_low
        description: Lower limit of a 95% interval for legislation_modularity, from resampled roll calls.
      - name: legislation_modularity_high
        description: Upper limit of a 95% interval for legislation_modularity, from resampled roll calls.
      - name: suspension_share
        description: >
          Share of the contested roll calls that were House votes to suspend the rules, 0-1. Null
          where vote types are unknown, and at core depth.
      - {name: standardized_modularity, description: '{{ doc("standardized_modularity") }}'}
      - {name: standardized_modularity_low, description: '{{ doc("standardized_modularity_low") }}'}
      - {name: standardized_modularity_high, description: '{{ doc("standardized_modularity_high") }}'}
