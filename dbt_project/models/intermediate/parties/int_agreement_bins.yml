models:
  - name: int_agreement_bins
    description: One row per Congress, chamber, set of roll calls, kind of pair and occupied bin of agreement.
    config:
      materialized: per_chamber
    columns:
      - name: side
        description: The side of both members, or `cross` for members of different parties.
      - name: bin
        description: Agreement in fiftieths, rounded down; perfect agreement is in bin 49.
      - name: pairs
        description: Pairs in the bin.
      - name: mean_agreement
        description: Their mean agreement.
