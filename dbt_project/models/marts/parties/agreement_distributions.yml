models:
  - name: agreement_distributions
    description: >
      One row per term, chamber, set of roll calls, type of pair and bin of agreement: the
      histograms behind Sinclair et al.'s figure 6.
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber, rollcall_set, pair_type, bin_low]
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: rollcall_set
        data_type: varchar
        description: 'The roll calls that agreement is counted over: `all` or `contested`.'
      - name: pair_type
        data_type: varchar
        description: '`same_party` or `cross_party`, by caucus.'
      - name: bin_low
        data_type: double
        description: Lowest agreement in the bin.
      - name: bin_high
        data_type: double
        description: Upper edge of the bin, which only the last one includes.
      - name: pairs
        data_type: integer
        description: Pairs in the bin.
      - name: density
        data_type: double
        description: Share of the pairs of this type, divided by the width of the bin.
