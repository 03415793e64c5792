models:
  - name: agreement_distributions
    description: >
      One row per Congress, chamber, set of roll calls, type of pair and bin of agreement: the
      histograms behind Sinclair et al.'s figure 6.
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber, rollcall_set, pair_type, bin_low]
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: rollcall_set
        description: 'The roll calls that agreement is counted over: `all` or `contested`.'
      - name: pair_type
        description: '`same_party` or `cross_party`, by caucus.'
      - name: bin_low
        description: Lowest agreement in the bin.
      - name: bin_high
        description: Upper edge of the bin, which only the last one includes.
      - name: pairs
        description: Pairs in the bin.
      - name: density
        description: Share of the pairs of this type, divided by the width of the bin.
